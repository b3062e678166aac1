import { useEffect, useState } from "preact/hooks";
import { Diagram } from "../board/Diagram.tsx";
import { Round } from "../frame/controls.tsx";
import { Icon } from "../frame/Icon.tsx";
import { IconLink, Problem } from "../frame/Screen.tsx";
import { api } from "../server/api.ts";
import { Missing, messageOf } from "../server/connection.ts";
import type { Game } from "../server/types.ts";
import { useReply } from "../server/useReply.ts";
import { seatsFromNear } from "../table/seats.ts";
import { dateOf } from "../words/dates.ts";
import { words } from "../words/index.ts";

const A_PAGE = 12;
const REFRESH_MS = 20_000;

/** Your games, asked for again now and then, since a friend may have moved. */
export function useGames(show: "unfinished" | "all", pages = 1) {
  const [asked, setAsked] = useState(0);
  const refresh = () => setAsked((count) => count + 1);
  const { value: games, problem } = useReply(`${asked} ${pages}`, async () =>
    (await Promise.all(Array.from({ length: pages }, (_, page) => api.games(show, page * A_PAGE)))).flat(),
  );
  useEffect(() => {
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return { games, more: games?.length === pages * A_PAGE, problem, refresh };
}

export function GameList({ games, onChange }: { games: Game[]; onChange: () => void }) {
  return (
    <ul class="game-list">
      {games.map((game) => (
        <GameRow key={game.id} game={game} onChange={onChange} />
      ))}
    </ul>
  );
}

function GameRow({ game, onChange }: { game: Game; onChange: () => void }) {
  const [problem, setProblem] = useState<string>();
  const text = words.myGames;

  function remove() {
    if (!confirm(text.confirm(titleOf(game)))) return;
    return api
      .remove(game.id)
      .then(onChange, (failure) => (failure instanceof Missing ? onChange() : setProblem(messageOf(failure))));
  }

  return (
    <li class={game.remote && (game.choices.length > 0 || offerToAnswer(game)) ? "card your-turn" : "card"}>
      <a class="opening" href={`/play/${game.id}`}>
        <Diagram board={game.rules.board} layout={game.layout} />
        <span>
          <strong>{titleOf(game)}</strong> <small>{standing(game)}</small>
          {game.state.over && <small> {dateOf(game.changed)}</small>}
        </span>
      </a>
      {game.state.over && (
        <>
          <IconLink href={`/review/${game.id}`} icon="graph" label={text.review(titleOf(game))} />
          <a class="round" download href={api.recordAddress(game.id)} title={text.download(titleOf(game))}>
            <Icon name="download" />
          </a>
        </>
      )}
      <Round icon="bin" label={text.remove(titleOf(game))} onClick={remove} />
      <Problem text={problem} />
    </li>
  );
}

function offerToAnswer({ offer, players }: Game): string | undefined {
  if (!offer || offer.agreed.some((seat) => players[seat]?.mine)) return undefined;
  return words.friends.asks[offer.kind](players[offer.agreed[0] ?? 0]?.name ?? "", offer.moves ?? 0);
}

function titleOf({ rules, players }: Game): string {
  const opponents = players.filter((player) => !player.mine).map(({ name }) => name);
  return opponents.length > 0 ? words.against(rules.name, words.list(opponents)) : words.together(rules.name);
}

function standing(game: Game): string {
  const { headline, standing: figures } = game.commentary;
  const score = game.rules.scored ? seatsFromNear(game).map((seat) => figures[seat]) : [];
  if (game.state.over) return [headline, score.join("\u2060–\u2060")].filter(Boolean).join(" · ");
  const offer = offerToAnswer(game);
  if (offer) return offer;
  if (!game.remote) return words.myGames.carryOn(game.moves.length);
  if (game.seats.includes("invite")) return words.friends.invited;
  return game.choices.length > 0 ? words.game.yourTurn : words.game.turnOf(game.players[game.state.turn]?.name ?? "");
}
