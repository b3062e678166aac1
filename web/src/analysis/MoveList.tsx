import { Fragment } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Pill } from "../frame/controls.tsx";
import { words } from "../words/index.ts";
import type { AnalysisTable } from "./AnalysisTable.ts";
import { alternatives, type Branch, continuation, isOnMainLine, makeMainLine, prune } from "./tree.ts";

/** Every move, variation and comment, and what can be done to the current move. */
export function MoveList({ table }: { table: AnalysisTable }) {
  const text = words.analysis;
  const list = useRef<HTMLDivElement>(null);
  const current = table.current.value;
  const [first] = table.root.children;

  useEffect(() => {
    // Not scrollIntoView, which on a phone would take the board off the screen.
    const move = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    list.current?.scrollTo({ top: (move?.offsetTop ?? 0) - list.current.clientHeight / 2 });
  }, [current]);

  function remove() {
    const isMuch = current.children.length > 0 || current.comment !== "";
    if (isMuch && !confirm(text.confirmDelete(current.move))) return;
    table.change(prune);
    void table.visit(current.parent ?? table.root);
  }

  return (
    <section class="panel notation" aria-label={text.moves} data-edits={table.edits.value}>
      <div class="moves" ref={list}>
        <Comment text={table.root.comment} />
        {first ? <Run table={table} first={first} ply={1} /> : <small>{text.noMoves}</small>}
      </div>
      <textarea
        class="field"
        rows={1}
        aria-label={text.comment}
        placeholder={current.parent ? text.commentOn(current.move) : text.commentOnGame}
        value={current.comment}
        onInput={({ currentTarget }) =>
          table.change((branch) => Object.assign(branch, { comment: currentTarget.value }))
        }
      />
      <div class="pills">
        <Pill icon="up" label={text.promote} off={isOnMainLine(current)} onClick={() => table.change(makeMainLine)} />
        <Pill icon="bin" label={text.delete} off={!current.parent} onClick={remove} />
      </div>
    </section>
  );
}

function Run({ table, first, ply }: { table: AnalysisTable; first: Branch; ply: number }) {
  return [first, ...continuation(first)].map((branch, nth) => (
    <Fragment key={nth}>
      <Comment text={branch.preface} />
      <button type="button" aria-current={branch === table.current.value} onClick={() => table.visit(branch)}>
        <small>{ply + nth}.</small> {branch.move}
        {branch.glyph}
      </button>
      <Comment text={branch.comment} />
      {alternatives(branch).map((other, rank) => (
        // biome-ignore lint/a11y/useSemanticElements: these are not the fields of a form.
        <div key={rank} class="variation" role="group" aria-label={words.analysis.variation}>
          <Run table={table} first={other} ply={ply + nth} />
        </div>
      ))}
    </Fragment>
  ));
}

const Comment = ({ text }: { text: string }) => (text ? <span class="comment">{text}</span> : null);
