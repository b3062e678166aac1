import { useEffect, useRef, useState } from "preact/hooks";
import { useStart } from "../choosing/useStart.ts";
import { Round } from "../frame/controls.tsx";
import { Face } from "../frame/Face.tsx";
import { Icon } from "../frame/Icon.tsx";
import { Problem } from "../frame/Screen.tsx";
import { api } from "../server/api.ts";
import type { Game, Player } from "../server/types.ts";
import { words } from "../words/index.ts";
import { headline, nameOf, seatsFromNear, tintOf } from "./seats.ts";

/** The end of a game: who won and why, the tally, and one more game. */
export function Result({ game }: { game: Game }) {
  const { start, problem } = useStart();
  const [hidden, setHidden] = useState(false);
  const reopen = useRef<HTMLButtonElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  // The heading and not the button, so that a key pressed to skip the last move starts nothing.
  useEffect(() => (heading.current ?? reopen.current)?.focus(), [hidden]);
  const seats = seatsFromNear(game);
  if (hidden) {
    return (
      <button ref={reopen} type="button" class="pill show-result" onClick={() => setHidden(false)}>
        {words.result.show}
      </button>
    );
  }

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
            <b>{game.players[seat]?.score}</b>
          </li>
        ))}
      </ul>
      <p>{game.commentary.ending}</p>
      {game.commentary.remarks.length > 0 && <strong>{game.commentary.remarks.join(" · ")}</strong>}
      <p class="tally">
        {words.result.tally(
          seats.map((seat) => [nameOf(game, seat), game.players[seat]?.wins ?? 0]),
          game.draws,
        )}
      </p>
      {game.rules.favoursOpener && <p>{isReturnGame(game) ? overTwoGames(game) : words.result.fairContest}</p>}
      {game.players.some((player) => player.mine) && (
        <button type="button" class="primary" onClick={() => start(() => api.rematch(game.id))}>
          {nextGame(game)}
        </button>
      )}
      <a class="pill" href={`/review/${game.id}`}>
        <Icon name="graph" />
        {words.review.open}
      </a>
      <Problem text={problem} />
      <Round icon="close" label={words.result.hide} onClick={() => setHidden(true)} />
    </section>
  );
}

function nextGame(game: Game): string {
  if (game.remote && game.rematch) return words.friends.joinRematch;
  return game.rules.favoursOpener && !isReturnGame(game) ? words.result.returnGame : words.result.again;
}

/** Whether this finished game is the second of a pair. */
function isReturnGame({ players, draws }: Game): boolean {
  return players.reduce((games, player) => games + player.wins, draws) % 2 === 0;
}

function overTwoGames(game: Game): string {
  const total = ({ score, lastScore }: Player) => score + lastScore;
  return words.result.overTwoGames(game.players.map((player, seat) => [nameOf(game, seat), total(player)]));
}
