import { words } from "../words/index.ts";
import { api, Missing } from "./api.ts";
import type { Game } from "./types.ts";

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 5000;

/** Follows a game until the returned function is called. Each connection starts with the whole game, so none is missed. */
export function follow(id: string, onGame: (game: Game) => void, onLost: (why: string) => void): () => void {
  let socket: WebSocket;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let delay = FIRST_RETRY_MS;

  function connect() {
    socket = new WebSocket(api.liveAddress(id));
    socket.onmessage = (message) => {
      delay = FIRST_RETRY_MS;
      onGame(JSON.parse(message.data));
    };
    socket.onclose = () => {
      onLost(words.reconnecting);
      // A socket does not say why it was refused.
      api.game(id).catch((problem) => {
        if (!(problem instanceof Missing)) return;
        clearTimeout(retry);
        onLost(problem.message);
      });
      retry = setTimeout(connect, delay);
      delay = Math.min(LONGEST_RETRY_MS, 2 * delay);
    };
  }

  connect();
  return () => {
    clearTimeout(retry);
    socket.onclose = null;
    socket.close();
  };
}
