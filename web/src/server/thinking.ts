import { words } from "../words/index.ts";
import { socketAddress } from "./api.ts";
import type { Analysis, GivenGame, ReviewNews } from "./types.ts";

const RETRY_MS = 2000;

/** Has the engine think until the returned function is called, and passes on what it finds. A lost socket starts again. */
function think<T>(path: string, question: object, onNews: (news: T) => void, onProblem: (why: string) => void) {
  let socket: WebSocket;
  let retry: ReturnType<typeof setTimeout> | undefined;

  function ask() {
    socket = new WebSocket(socketAddress(path));
    socket.onopen = () => socket.send(JSON.stringify(question));
    socket.onclose = () => {
      onProblem(words.reconnecting);
      retry = setTimeout(ask, RETRY_MS);
    };
    socket.onmessage = ({ data }) => {
      const news = JSON.parse(data);
      if (news.done || news.problem) socket.onclose = null;
      if (news.problem) onProblem(news.problem);
      else onNews(news);
    };
  }

  ask();
  return () => {
    clearTimeout(retry);
    socket.onmessage = socket.onclose = null;
    socket.close();
  };
}

export function analyse(game: GivenGame, onNews: (news: Analysis) => void, onProblem: (why: string) => void) {
  const { rules, position, moves } = game;
  return think("analysis", { rules, position, moves }, onNews, onProblem);
}

export function review(
  game: GivenGame,
  from: number,
  onNews: (news: ReviewNews) => void,
  onProblem: (why: string) => void,
) {
  const { rules, position, moves } = game;
  return think("review?waiting=1", { rules, position, moves, from }, onNews, onProblem);
}
