import { refusal } from "../server/connection.ts";
import { commit, countGames, readAllGames, readGame } from "../storage/savedGames.ts";
import { language } from "../words/index.ts";
import { preparedReply } from "./files.ts";
import { Crashed, ModuleWorker } from "./ModuleWorker.ts";
import { type Call, type Question, questionOf } from "./protocol.ts";
import { search, type Terms } from "./searches.ts";

/** It answers everything that needs no search, so that the board never waits for the engine. */
export const keeper = new ModuleWorker(20_000);

/** What a server would do with this request. A body that is a Blob goes as it is, and any other as JSON. */
export async function sendToDevice(method: string, path: string, body?: object, terms: Terms = {}): Promise<string> {
  const bytes = await (body instanceof Blob ? body : new Blob(body ? [JSON.stringify(body)] : [])).arrayBuffer();
  return (method === "GET" && (await preparedReply(path))) || ask(questionOf(method, path), bytes, terms);
}

export function moveForComputer(id: string, signal: AbortSignal) {
  return ask({ moveIn: id }, new ArrayBuffer(0), { priority: "move", signal });
}

/** Gives the module the games that it turns out to need, and stores what it writes before giving its reply. */
async function ask(question: Question, body: ArrayBuffer, terms: Terms): Promise<string> {
  const maySearch = "moveIn" in question || question.method === "SOCKET";
  // A study asks for the games only to see whether one is played in earnest, and none here is.
  const isStudy = maySearch && !("moveIn" in question);
  const seed = Math.floor(Math.random() * 2 ** 48);
  const call: Call = { ...question, language, seed, games: {}, hasAllGames: isStudy, stored: 0, maySearch };
  const run = () => (call.maySearch ? search(call, body, terms) : keeper.call(call, body));
  for (;;) {
    const outcome = await run().catch((failure) => (failure instanceof Crashed ? run() : Promise.reject(failure)));
    if ("needs" in outcome) {
      await supply(call, outcome.needs, outcome.name);
    } else if (outcome.status >= 400) {
      throw refusal(outcome.status, outcome.text);
    } else if (await commit(call.games, outcome.written)) {
      return outcome.text;
    } else if ("moveIn" in question) {
      // Another tab has made the move, or the player has taken theirs back.
      return "";
    } else {
      Object.assign(call, { games: {}, hasAllGames: false });
    }
  }
}

async function supply(call: Call, need: string, name: string) {
  if (need === "search") {
    call.maySearch = true;
    return;
  }
  call.hasAllGames = need === "all-games";
  call.games = call.hasAllGames ? await readAllGames() : { ...call.games, [name]: await readGame(name) };
  call.stored = await countGames();
}
