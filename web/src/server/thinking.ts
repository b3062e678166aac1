import { words } from "../words/index.ts";
import { socketAddress } from "./origin.ts";

const RETRY_MS = 2000;

/** Has the engine think until the returned function is called, and passes on what it finds. A lost socket starts again. */
export function thinkOnServer<T>(
  path: string,
  question: object,
  onNews: (news: T) => void,
  onProblem: (why: string) => void,
) {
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
