import { words } from "../words/index.ts";
import type {
  FairStart,
  Game,
  Hint,
  Level,
  NewGame,
  OptionPicture,
  Question,
  RulePage,
  Rules,
  Value,
  Variant,
} from "./types.ts";

export class Missing extends Error {}

async function request<T>(method: string, path: string, body?: object): Promise<T> {
  const init = body
    ? { method, headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) }
    : { method };
  const response = await fetch(`/api/${path}`, init).catch(() => {
    throw new Error(words.unreachable);
  });
  const reply = await response.json().catch(() => undefined);
  if (!response.ok) throw new (response.status === 404 ? Missing : Error)(reply?.detail ?? words.unreachable);
  return reply;
}

const replies = new Map<string, Promise<unknown>>();

/** For what never changes while the page is open. A failure is not kept. */
function lookUp<T>(path: string): Promise<T> {
  if (!replies.has(path)) {
    const reply = request<T>("GET", path);
    replies.set(path, reply);
    reply.catch(() => replies.delete(path));
  }
  return replies.get(path) as Promise<T>;
}

const game = (id: string) => `games/${encodeURIComponent(id)}`;

export const api = {
  variants: () => lookUp<Variant[]>("variants"),
  optionPictures: (variant: string) => lookUp<OptionPicture[]>(`variants/${encodeURIComponent(variant)}/pictures`),
  levels: () => lookUp<Level[]>("levels"),
  rules: (text: string) => lookUp<Rules>(`rules/${encodeURIComponent(text)}`),
  rulePage: (text: string) => lookUp<RulePage>(`rules/${encodeURIComponent(text)}/page`),
  fairStart: (text: string) => lookUp<FairStart>(`rules/${encodeURIComponent(text)}/fair-start`),
  question: (answers: string[]) =>
    lookUp<Question>(`questionnaire?${new URLSearchParams(answers.map((id) => ["answer", id]))}`),

  create: (wanted: NewGame) => request<Game>("POST", "games", wanted),
  unfinished: () => request<Game[]>("GET", "games"),
  game: (id: string) => request<Game>("GET", game(id)),
  gameAt: (id: string, ply: number) => request<Game>("GET", `${game(id)}?ply=${ply}`),
  remove: (id: string) => request<undefined>("DELETE", game(id)),
  move: ({ id, moves, revision }: Game, move: string) =>
    request<Game>("POST", `${game(id)}/moves`, { ply: moves.length, revision, move }),
  undo: (id: string) => request<Game>("POST", `${game(id)}/undo`),
  redo: (id: string) => request<Game>("POST", `${game(id)}/redo`),
  rematch: (id: string) => request<Game>("POST", `${game(id)}/rematch`),
  hint: (id: string) => request<Hint>("GET", `${game(id)}/hint`),
  value: (id: string, ply: number) => request<Value>("GET", `${game(id)}/value?ply=${ply}`),
  liveAddress: (id: string) => `${location.origin.replace(/^http/, "ws")}/api/${game(id)}/live`,
};

export const messageOf = (problem: unknown) => (problem instanceof Error ? problem.message : String(problem));
