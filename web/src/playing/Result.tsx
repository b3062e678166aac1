import { useEffect, useRef } from "preact/hooks";
import { useStart } from "../choosing/useStart.ts";
import { Face } from "../frame/Face.tsx";
import { Problem } from "../frame/Screen.tsx";
import { api } from "../server/api.ts";
import type { Game } from "../server/types.ts";
import { words } from "../words/index.ts";
import { isYou, nameOf, seatsFromNear, tintOf } from "./seats.ts";

/** The end of a game: who won and why, the tally, and one more game. */
export function Result({ game }: { game: Game }) {
  const { start, problem } = useStart();
  const heading = useRef<HTMLHeadingElement>(null);
  // The heading and not the button, so that a key pressed to skip the last move starts nothing.
  useEffect(() => heading.current?.focus(), []);
  const seats = seatsFromNear(game);

  return (
    <section class="result" aria-labelledby="result">
      <h2 id="result" ref={heading} tabIndex={-1}>
        {headline(game)}
      </h2>
      <ul class="scores">
        {seats.map((seat) => (
          <li key={seat} class={tintOf(game, seat)}>
            <Face level={game.players[seat]?.level ?? null} />
            <span class="unseen">{nameOf(game, seat)} </span>
            <b>{game.state.stores[seat]}</b>
          </li>
        ))}
      </ul>
      <p>{game.commentary.ending}</p>
      <p class="tally">
        {words.result.tally(
          seats.map((seat) => [nameOf(game, seat), game.players[seat]?.wins ?? 0]),
          game.draws,
        )}
      </p>
      {game.players.some((player) => player.mine) && (
        <button type="button" class="primary" onClick={() => start(() => api.rematch(game.id))}>
          {words.result.again}
        </button>
      )}
      <Problem text={problem} />
    </section>
  );
}

function headline(game: Game): string {
  const [winner = 0, ...sharers] = game.state.winners;
  if (sharers.length > 0) return words.result.draw;
  return isYou(game, winner) ? words.result.youWin : words.result.wins(nameOf(game, winner));
}
