import type { ComponentChildren } from "preact";
import type { Choice, Player, Stage, Trail } from "../server/types.ts";
import { words } from "../words/index.ts";
import { LiveBoard, type Overlay } from "./LiveBoard.tsx";
import { Players } from "./Players.tsx";
import { isTraditional } from "./seats.ts";
import type { Table } from "./Table.ts";
import "./playing.css";

interface Props {
  table: Table;
  overlay?: Overlay;
  /** Stands in place of the caption. */
  speech?: ComponentChildren;
  news?: (player: Player) => ComponentChildren;
  /** What lies on top of the board. */
  children?: ComponentChildren;
}

/** The players, the board and the words under it. */
export function Tabletop({ table, overlay, speech, news, children }: Props) {
  const choices = table.choices.value;
  const previewed = choices.find((choice) => choice === table.previewed.value);
  const marked = previewed ?? choices.find(({ move }) => move === table.hinted.value);
  const { text, serial } = table.announcement.value;
  return (
    <>
      <Players table={table} news={news} />
      {/* biome-ignore lint/a11y: a tap anywhere skips a move; Escape does the same. */}
      <div class="table" onClick={() => table.dismiss()}>
        <LiveBoard table={table} trail={marked && visiblePart(table.shown.value, marked.trail)} overlay={overlay} />
        {children}
      </div>
      {speech ?? <p class="caption">{caption(table, previewed)}</p>}
      <div class="unseen" role="status">
        <p key={serial}>{text}</p>
      </div>
    </>
  );
}

/** Where a move ends and what it wins would give away the counts that traditional play hides. */
function visiblePart(game: Stage, trail: Trail): Trail {
  return isTraditional(game) ? { ...trail, end: null, taken: [], gain: 0 } : trail;
}

function caption(table: Table, previewed: Choice | undefined): string {
  const game = table.shown.value;
  if (table.outage.value !== null) return table.outage.value;
  if (previewed && previewed.move !== table.hinted.value && !isTraditional(game)) return table.outlook(previewed);
  if (table.aside.value !== null) return table.aside.value;
  const arranger = table.arranger.value;
  if (arranger) return arranger.inHand > 0 ? words.arranging.inHand(arranger.inHand) : words.arranging.help;
  if (table.asking.value !== null && !table.busy.value) return words.game.whichWay;
  return table.caption.value || (table.choices.value.length > 0 ? words.game.begin : "");
}
