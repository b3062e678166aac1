import { words } from "../words/index.ts";
import { socketAddress } from "./api.ts";
import type { Analysis, Given, ReviewNews } from "./study-types.ts";

/** Has the engine think until the returned function is called, and passes on what it finds. */
function think<T>(path: string, question: object, onNews: (news: T) => void, onProblem: (why: string) => void) {
  const socket = new WebSocket(socketAddress(path));
  socket.onopen = () => socket.send(JSON.stringify(question));
  socket.onclose = () => onProblem(words.unreachable);
  socket.onmessage = ({ data }) => {
    const news = JSON.parse(data);
    if (news.done || news.problem) socket.onclose = null;
    if (news.problem) onProblem(news.problem);
    else onNews(news);
  };
  return () => {
    socket.onmessage = socket.onclose = null;
    socket.close();
  };
}

export function analyse(game: Given, onNews: (news: Analysis) => void, onProblem: (why: string) => void) {
  const { rules, position, moves } = game;
  return think("analysis", { rules, position, moves }, onNews, onProblem);
}

export function review(
  game: Given,
  from: number,
  onNews: (news: ReviewNews) => void,
  onProblem: (why: string) => void,
) {
  const { rules, position, moves } = game;
  return think("review", { rules, position, moves, from }, onNews, onProblem);
}
