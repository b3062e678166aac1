import { useEffect, useState } from "preact/hooks";
import { Diagram } from "../board/Diagram.tsx";
import { Round } from "../frame/controls.tsx";
import { Icon } from "../frame/Icon.tsx";
import { IconLink, Problem } from "../frame/Screen.tsx";
import { headline } from "../playing/seats.ts";
import { api, messageOf } from "../server/api.ts";
import type { Game } from "../server/types.ts";
import { useReply } from "../server/useReply.ts";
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
  const [problem, setProblem] = useState<string>();
  const text = words.myGames;

  function remove(game: Game) {
    if (!confirm(text.confirm(titleOf(game)))) return;
    api.remove(game.id).then(onChange, (failure) => setProblem(messageOf(failure)));
  }

  return (
    <>
      <ul class="game-list">
        {games.map((game) => (
          <li key={game.id} class={game.remote && game.choices.length > 0 ? "card your-turn" : "card"}>
            <a class="opening" href={`/play/${game.id}`}>
              <Diagram board={game.rules.board} layout={game.layout} />
              <span>
                <strong>{titleOf(game)}</strong> <small>{standing(game)}</small>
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
            <Round icon="bin" label={text.remove(titleOf(game))} onClick={() => remove(game)} />
          </li>
        ))}
      </ul>
      <Problem text={problem} />
    </>
  );
}

function titleOf({ rules, players }: Game): string {
  const opponents = players.filter((player) => !player.mine).map(({ name }) => name);
  return opponents.length > 0 ? words.against(rules.name, words.list(opponents)) : words.together(rules.name);
}

function standing(game: Game): string {
  if (game.state.over) return headline(game);
  if (!game.remote) return words.myGames.carryOn(game.moves.length);
  if (game.seats.includes("invite")) return words.friends.invited;
  return game.choices.length > 0 ? words.game.yourTurn : words.game.turnOf(game.players[game.state.turn]?.name ?? "");
}
