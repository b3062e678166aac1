import { words } from "../words/index.ts";
import { GameList } from "./GameList.tsx";
import { useGames } from "./useGames.ts";

const SHOWN = 2;

/** The first of the games that are waiting to be carried on. */
export function Unfinished() {
  const { games = [], refresh } = useGames("unfinished");
  if (games.length === 0) return null;
  return (
    <section class="unfinished" aria-label={words.myGames.unfinished}>
      <GameList games={games.slice(0, SHOWN)} onChange={refresh} />
      {games.length > SHOWN && (
        <a class="aside-link" href="/my-games">
          {words.myGames.more}
        </a>
      )}
    </section>
  );
}
