import type { ComponentChildren } from "preact";
import { isClockwise } from "../board/geometry.ts";
import { Face } from "../frame/Face.tsx";
import type { Player } from "../server/types.ts";
import { settings } from "../storage/settings.ts";
import { words } from "../words/index.ts";
import { hasWon, mayCount, nameOf, seatsFromNear, tintOf } from "./seats.ts";
import type { Table } from "./Table.ts";

interface Props {
  table: Table;
  /** More to show beside a player. */
  news: ((player: Player) => ComponentChildren) | undefined;
}

/** Who is playing, their scores, and whose turn it is. */
export function Players({ table, news }: Props) {
  const game = table.shown.value;

  /** From the pebbles, so that it counts up as they land. Without a score, it is all the seeds that a player holds. */
  function banked(seat: number) {
    const { holes } = table.sower.heaps.value;
    return game.rules.board.holes
      .filter(({ index, isStore }) => game.layout.owners[index] === seat && (isStore || !game.rules.scored))
      .reduce((sum, { index }) => sum + (holes[index]?.length ?? 0), 0);
  }

  function doing(seat: number) {
    if (table.waiting.value) return table.waiting.value === "server" ? words.game.sending : words.loading;
    if (table.busy.value) return words.game.sowing;
    if (game.players[seat]?.level) return words.game.thinking;
    return game.players[seat]?.mine ? words.game.yourTurn : words.game.toMove;
  }

  return (
    <ul
      class={game.players.length > 2 ? "players many" : "players"}
      dir={game.players.length === 2 && (settings.value.clockwise || isClockwise(game.rules.board)) ? "rtl" : "ltr"}
      aria-label={words.game.players}
    >
      {seatsFromNear(game).map((seat) => {
        const toMove = !game.state.over && game.state.turn === seat;
        return (
          <li key={seat} class={tintOf(game, seat)} aria-current={toMove} dir="ltr">
            <Face level={game.players[seat]?.level ?? null} crowned={!table.busy.value && hasWon(game, seat)} />
            <strong>{nameOf(game, seat)}</strong>{" "}
            <span class="doing">
              {game.players[seat] && news?.(game.players[seat])} <small>{toMove && doing(seat)}</small>
            </span>
            <b>{mayCount(game, seat) && banked(seat)}</b>
          </li>
        );
      })}
    </ul>
  );
}
