import { words } from "../words/index.ts";
import type { Course, GameRecord, Given, Puzzle, RecordFile } from "./study-types.ts";
import type {
  FairStart,
  Game,
  Hint,
  Level,
  NewGame,
  Offer,
  OptionPicture,
  Phrase,
  Question,
  RulePage,
  Rules,
  Stage,
  Value,
  Variant,
} from "./types.ts";

export class Missing extends Error {}

/** The request may or may not have been carried out, and is worth making again. */
export class Unreachable extends Error {}

const PATIENCE_MS = 60_000;

/** A body that is a Blob goes as it is, and any other as JSON. */
async function send(method: string, path: string, body?: object): Promise<Response> {
  const init =
    body === undefined || body instanceof Blob
      ? { method, body: body ?? null }
      : { method, headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`/api/${path}`, { ...init, signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => {
    throw new Unreachable(words.unreachable);
  });
  if (response.ok) return response;
  const problem = await response.json().catch(() => undefined);
  const Kind =
    response.status === 404 ? Missing : response.status === 429 || response.status >= 500 ? Unreachable : Error;
  throw new Kind(problem?.detail ?? words.unreachable);
}

async function request<T>(method: string, path: string, body?: object): Promise<T> {
  return (await send(method, path, body)).json().catch(() => undefined);
}

export const socketAddress = (path: string) => `${location.origin.replace(/^http/, "ws")}/api/${path}`;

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
  games: (show: string, skip: number) => request<Game[]>("GET", `games?show=${show}&skip=${skip}`),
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
  recordAddress: (id: string) => `/api/${game(id)}/record`,
  liveAddress: (id: string) => socketAddress(`${game(id)}/live?company=1`),

  join: (id: string, invite: string, name: string) => request<Game>("POST", `${game(id)}/join`, { invite, name }),
  rename: (id: string, name: string) => request<Game>("POST", `${game(id)}/name`, { name }),
  resign: (id: string) => request<Game>("POST", `${game(id)}/resign`),
  offer: (id: string, offer: Offer["kind"]) => request<Game>("POST", `${game(id)}/offer`, { offer }),
  accept: (id: string, offer: Offer["kind"]) => request<Game>("POST", `${game(id)}/accept`, { offer }),
  decline: (id: string) => request<Game>("POST", `${game(id)}/decline`),
  say: (id: string, phrase: Phrase) => request<undefined>("POST", `${game(id)}/say`, { phrase }),
  address: () => request<{ address: string | null }>("GET", "address"),
  qrCode: (text: string) => request<{ rows: string[] }>("POST", "qr", { text }),
  deviceLink: () => request<{ link: string }>("POST", "devices/link"),
  joinDevice: (link: string) => request<undefined>("POST", "devices/join", { link }),

  courses: () => lookUp<Course[]>("courses"),
  puzzles: () => lookUp<Puzzle[]>("puzzles"),
  dailyPuzzle: (date: string) => lookUp<Puzzle>(`puzzles/daily?date=${date}`),
  stage: (given: Given) => request<Stage>("POST", "stage", given),
  readRecords: (file: Blob, name: string, rules: string) =>
    request<RecordFile>("POST", `records?${new URLSearchParams({ name, rules })}`, file),
  writeRecord: async ({ rules, position, tags, line }: GameRecord) =>
    (await send("POST", "records/ogn", { rules, position, tags, line })).blob(),
};

export const messageOf = (problem: unknown) => (problem instanceof Error ? problem.message : String(problem));
