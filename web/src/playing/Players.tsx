import { Face } from "../frame/Face.tsx";
import { settings } from "../settings/settings.ts";
import { words } from "../words/index.ts";
import type { Sitting } from "./Sitting.ts";
import { mayCount, nameOf, seatsFromNear, tintOf } from "./seats.ts";

/** Who is playing, their scores, and whose turn it is. */
export function Players({ sitting }: { sitting: Sitting }) {
  const game = sitting.shown.value;

  /** From the pebbles, so that it counts up as they land. */
  function banked(seat: number) {
    const store = game.rules.board.holes.find((hole) => hole.isStore && hole.owner === seat);
    return sitting.sower.heaps.value.holes[store?.index ?? -1]?.length;
  }

  function doing(seat: number) {
    if (sitting.busy.value) return words.game.sowing;
    if (game.players[seat]?.level) return words.game.thinking;
    return game.players[seat]?.mine ? words.game.yourTurn : words.game.toMove;
  }

  return (
    <ul class="players" dir={settings.value.clockwise ? "rtl" : "ltr"} aria-label={words.game.players}>
      {seatsFromNear(game).map((seat) => {
        const toMove = !game.state.over && game.state.turn === seat;
        return (
          <li key={seat} class={tintOf(game, seat)} aria-current={toMove} dir="ltr">
            <Face level={game.players[seat]?.level ?? null} />
            <span>
              <strong>{nameOf(game, seat)}</strong> <small>{toMove && doing(seat)}</small>
            </span>
            <b>{mayCount(game, seat) && banked(seat)}</b>
          </li>
        );
      })}
    </ul>
  );
}
