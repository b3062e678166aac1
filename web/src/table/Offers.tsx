import type { JSX } from "preact";
import { words } from "../words/index.ts";
import type { Arranger } from "./Arranger.ts";
import { useBorrowedFocus } from "./focus.ts";
import { usePeek } from "./peek.ts";
import type { Table } from "./Table.ts";

/** Buttons for the moves that no tap on a pit can make. */
export function Offers({ table }: { table: Table }) {
  const peek = usePeek((moves) => table.preview(moves));
  const arranger = table.arranger.value;
  if (arranger) return <Arranging table={table} arranger={arranger} />;

  const choices = table.choices.value;
  return choices
    .filter(({ trail, direction }) => trail.pit === null && direction === null)
    .map(({ move, label }) => (
      <Offer key={move} takesFocus={choices[0]?.move === move} {...peek([move], () => table.play(move))}>
        {label}
      </Offer>
    ));
}

function Arranging({ table, arranger }: { table: Table; arranger: Arranger }) {
  const text = words.arranging;
  const ready = arranger.inHand === 0;
  return (
    <>
      <button type="button" class="pill" onClick={() => arranger.liftAll()}>
        {text.liftAll}
      </button>
      <button type="button" class="pill" onClick={() => arranger.suggest()}>
        {text.suggest}
      </button>
      <Offer takesFocus={false} aria-disabled={!ready} onClick={() => ready && table.play(arranger.move())}>
        {text.done}
      </Offer>
    </>
  );
}

export function Offer({ takesFocus, ...rest }: { takesFocus: boolean } & JSX.IntrinsicElements["button"]) {
  const ref = useBorrowedFocus(takesFocus);
  return <button {...rest} ref={ref} type="button" class="pill offer" />;
}
