import { words } from "../words/index.ts";
import { Missing, messageOf, PACES, persist, reachable, send } from "./connection.ts";
import { socketAddress } from "./origin.ts";
import type { Game, Presence, Saying } from "./types.ts";

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 3000;
const LONGEST_CONNECT_MS = 6000;
// A socket can die without a word, while the other player moves and a clock runs. So a quiet one is asked for a sign.
const PING_AFTER_MS = 1500;
const SHORTEST_WAIT_FOR_PONG_MS = 2000;
const TROUBLE_SHOWS_AFTER_MS = 700;
const ANSWER_EVERY_MS = 8000;

export interface Follower {
  onGame(game: Game): void;
  onCompany(news: Presence | Saying): void;
  /** Changes to the game are not being heard of. That lasts until the next onGame. */
  onLost(why: string): void;
  /** The game has been deleted, or cannot be read. */
  onGone(why: string): void;
}

/**
 * Follows a game until the returned function is called. Each connection starts with the whole game, so no change is
 * missed, and while there is no connection the game is fetched.
 */
export function followOnServer(id: string, follower: Follower): () => void {
  const path = `games/${encodeURIComponent(id)}`;
  const leaving = new AbortController();
  let socket: WebSocket | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let delay = FIRST_RETRY_MS;
  let answered = 0;
  let connected = false;
  let fetching = false;
  let waitForPongMs = SHORTEST_WAIT_FOR_PONG_MS;

  function after(ms: number, action: () => void) {
    clearTimeout(timer);
    timer = setTimeout(action, ms);
  }

  function drop() {
    clearTimeout(timer);
    connected = false;
    if (!socket) return;
    socket.onclose = null;
    socket.onmessage = null;
    socket.close();
  }

  function connect() {
    drop();
    const began = Date.now();
    socket = new WebSocket(socketAddress(`${path}/live?company=1`));
    socket.onmessage = (message) => {
      // A slow network is not a dead one.
      if (!connected) waitForPongMs = Math.max(SHORTEST_WAIT_FOR_PONG_MS, 2 * (Date.now() - began));
      hear(JSON.parse(message.data));
    };
    socket.onclose = lose;
    after(LONGEST_CONNECT_MS, lose);
  }

  function ping() {
    answered = Date.now();
    socket?.send("ping");
    after(waitForPongMs, lose);
  }

  function hear(news: Game | Presence | Saying | { pong: true }) {
    connected = true;
    reachable.value = true;
    delay = FIRST_RETRY_MS;
    after(PING_AFTER_MS, ping);
    // The server drops a silent socket, and a tab in the background cannot rely on its timers.
    if (Date.now() - answered > ANSWER_EVERY_MS) ping();
    if ("id" in news) follower.onGame(news);
    else if (!("pong" in news)) follower.onCompany(news);
  }

  function lose() {
    drop();
    void fetchGame();
    after(delay, connect);
    delay = Math.min(LONGEST_RETRY_MS, 2 * delay);
  }

  async function fetchGame() {
    if (fetching) return;
    fetching = true;
    const isWanted = () => !connected && !leaving.signal.aborted;
    const trouble = setTimeout(() => isWanted() && follower.onLost(words.reconnecting), TROUBLE_SHOWS_AFTER_MS);
    try {
      const game = await persist(() => send("GET", path, PACES.urgent), isWanted);
      if (game && isWanted()) follower.onGame(JSON.parse(game));
    } catch (problem) {
      leave();
      follower.onGone(problem instanceof Missing ? words.game.deleted : messageOf(problem));
    } finally {
      clearTimeout(trouble);
      fetching = false;
    }
  }

  function leave() {
    leaving.abort();
    drop();
  }

  const { signal } = leaving;
  addEventListener("online", connect, { signal });
  addEventListener("offline", lose, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || (connected ? ping() : connect()), { signal });
  connect();
  return leave;
}
