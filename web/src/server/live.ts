import { words } from "../words/index.ts";
import { api, Missing } from "./api.ts";
import type { Game, Presence, Saying } from "./types.ts";

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 5000;

// The server speaks every ten seconds. A phone that slept, or changed network, gets no other sign that its socket is dead.
const LONGEST_SILENCE_MS = 25_000;
const ANSWER_EVERY_MS = 4000;

export interface Follower {
  onGame(game: Game): void;
  onCompany(news: Presence | Saying): void;
  onLost(why: string): void;
}

/** Follows a game until the returned function is called. Each connection starts with the whole game, so none is missed. */
export function follow(id: string, follower: Follower): () => void {
  const leaving = new AbortController();
  let socket: WebSocket | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let delay = FIRST_RETRY_MS;
  let answered = 0;

  function after(ms: number, action: () => void) {
    clearTimeout(timer);
    timer = setTimeout(action, ms);
  }

  function drop() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onclose = null;
    socket.onmessage = null;
    socket.close();
  }

  function connect() {
    drop();
    socket = new WebSocket(api.liveAddress(id));
    socket.onmessage = (message) => hear(JSON.parse(message.data));
    socket.onclose = lose;
    after(LONGEST_SILENCE_MS, lose);
  }

  function hear(news: Game | Presence | Saying) {
    delay = FIRST_RETRY_MS;
    after(LONGEST_SILENCE_MS, lose);
    // In answer and not on a timer, which a tab in the background would hold back.
    if (Date.now() - answered > ANSWER_EVERY_MS) {
      answered = Date.now();
      socket?.send("here");
    }
    if ("id" in news) follower.onGame(news);
    else follower.onCompany(news);
  }

  function lose() {
    drop();
    follower.onLost(words.reconnecting);
    // A socket does not say why it was refused.
    api.game(id).catch((problem) => {
      if (!(problem instanceof Missing)) return;
      leave();
      follower.onLost(problem.message);
    });
    after(delay, connect);
    delay = Math.min(LONGEST_RETRY_MS, 2 * delay);
  }

  function leave() {
    leaving.abort();
    drop();
  }

  const { signal } = leaving;
  addEventListener("online", connect, { signal });
  addEventListener("offline", lose, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || connect(), { signal });
  connect();
  return leave;
}
