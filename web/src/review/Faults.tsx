import { Pill } from "../frame/controls.tsx";
import { words } from "../words/index.ts";
import { isFault, type ReviewTable } from "./ReviewTable.ts";

/** Each move that did harm, with the better one and a way to try it again. */
export function Faults({ table, names, near }: { table: ReviewTable; names: string[]; near: number }) {
  const text = words.review;
  const faults = table.remarks.value.flatMap((remark) => (remark && isFault(remark) ? [remark] : []));
  // One's own come first, since those are the ones to learn from.
  faults.sort((a, b) => Number(b.player === near) - Number(a.player === near));
  if (faults.length === 0)
    return table.accuracy.value && table.unreviewed.value === 0 ? <p class="panel">{text.flawless}</p> : null;

  function onBoard(action: Promise<void>) {
    document.querySelector<HTMLElement>('.pit[tabindex="0"]')?.focus({ preventScroll: true });
    scrollTo({ top: 0 });
    return action;
  }

  return (
    <ul class="faults" aria-label={text.faults}>
      {faults.map((fault) => (
        <li key={fault.ply} class={`panel ${fault.judgement}`} aria-current={fault.ply === table.ply.value}>
          <h2>
            {text.moveBy(fault.ply + 1, names[fault.player] ?? "", fault.move)}{" "}
            <em>{text.judgements[fault.judgement]}</em>
          </h2>
          <p>{fault.harm}</p>
          {fault.ply !== table.trying.value && <p>{fault.advice}</p>}
          <div class="pills">
            <Pill icon="undo" label={text.tryAgain} onClick={() => onBoard(table.tryAgain(fault))} />
            <Pill icon="hint" label={text.showMe} onClick={() => onBoard(table.explain(fault))} />
          </div>
        </li>
      ))}
    </ul>
  );
}
