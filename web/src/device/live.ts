import { Missing, messageOf } from "../server/connection.ts";
import type { Follower } from "../server/live.ts";
import type { Game } from "../server/types.ts";
import { onGamesChange, readGame } from "../storage/savedGames.ts";
import { words } from "../words/index.ts";
import { moveForComputer, sendToDevice } from "./requests.ts";
import { Cancelled, searcher } from "./searches.ts";

// Tabs that were opened from a file hear nothing from each other. This is also the pause after a failure.
const LOOK_EVERY_MS = 2000;

/** Follows a game until the returned function is called. A computer thinks only while its game is followed. */
export function followOnDevice(id: string, follower: Follower): () => void {
  let open = true;
  let seen: string | undefined;
  let thinking = new AbortController();
  let looks = Promise.resolve();

  async function look() {
    const saved = await readGame(id);
    if (!open || saved === seen) return;
    const game: Game = JSON.parse(await sendToDevice("GET", `games/${encodeURIComponent(id)}`));
    if (!open) return;
    seen = saved;
    thinking.abort();
    follower.onGame(game);
    if (game.players.some(({ level }) => level !== null)) searcher.start().catch(() => {});
    if (!game.state.over && game.players[game.state.turn]?.level != null) {
      thinking = new AbortController();
      moveForComputer(id, thinking.signal).catch(fail);
    }
  }

  function fail(problem: unknown) {
    if (!open || problem instanceof Cancelled) return;
    seen = undefined;
    if (!(problem instanceof Missing)) return follower.onLost(messageOf(problem));
    leave();
    follower.onGone(words.game.deleted);
  }

  function lookSoon() {
    looks = looks.then(look).catch(fail);
  }

  function leave() {
    open = false;
    thinking.abort();
    clearInterval(timer);
    stopHearing();
  }

  const timer = setInterval(lookSoon, LOOK_EVERY_MS);
  const stopHearing = onGamesChange(lookSoon);
  lookSoon();
  return leave;
}
