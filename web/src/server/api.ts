import { Missing, PACES, type Pace, send } from "./connection.ts";
import type {
  Course,
  FairStart,
  Game,
  GameRecord,
  GivenGame,
  Hint,
  Level,
  NewGame,
  Offer,
  OptionPicture,
  Phrase,
  Puzzle,
  Question,
  RecordFile,
  RulePage,
  Rules,
  Stage,
  Value,
  Variant,
} from "./types.ts";

async function request<T>(method: string, path: string, pace: Pace, body?: object): Promise<T> {
  const text = await send(method, path, pace, body);
  return text ? JSON.parse(text) : (undefined as T);
}

const get = <T>(path: string, pace: Pace = PACES.reading) => request<T>("GET", path, pace);
const post = <T>(path: string, body?: object, pace: Pace = PACES.urgent) => request<T>("POST", path, pace, body);

export const socketAddress = (path: string) => `${location.origin.replace(/^http/, "ws")}/api/${path}`;

const replies = new Map<string, Promise<unknown>>();

/** For what never changes while the page is open. Of the failures, only "there is none" is kept. */
function lookUp<T>(path: string, pace?: Pace): Promise<T> {
  if (!replies.has(path)) {
    const reply = get<T>(path, pace);
    replies.set(path, reply);
    reply.catch((problem) => problem instanceof Missing || replies.delete(path));
  }
  return replies.get(path) as Promise<T>;
}

const game = (id: string) => `games/${encodeURIComponent(id)}`;

export const api = {
  variants: () => lookUp<Variant[]>("variants"),
  optionPictures: (variant: string) =>
    lookUp<OptionPicture[]>(`variants/${encodeURIComponent(variant)}/pictures`, PACES.slow),
  levels: () => lookUp<Level[]>("levels"),
  rules: (text: string) => lookUp<Rules>(`rules/${encodeURIComponent(text)}`),
  rulePage: (text: string) => lookUp<RulePage>(`rules/${encodeURIComponent(text)}/page`, PACES.slow),
  fairStart: (text: string) => lookUp<FairStart>(`rules/${encodeURIComponent(text)}/fair-start`, PACES.slow),
  question: (answers: string[]) =>
    lookUp<Question>(`questionnaire?${new URLSearchParams(answers.map((id) => ["answer", id]))}`),

  create: (wanted: NewGame) =>
    post<Game>("games", { ...wanted, key: crypto.getRandomValues(new Uint32Array(4)).join() }),
  games: (show: string, skip: number) => get<Game[]>(`games?show=${show}&skip=${skip}`),
  game: (id: string) => get<Game>(game(id), PACES.urgent),
  gameAt: (id: string, ply: number) => get<Game>(`${game(id)}?ply=${ply}`, PACES.urgent),
  remove: (id: string) => request<undefined>("DELETE", game(id), PACES.reading),
  move: ({ id, moves, revision }: Game, move: string) =>
    post<Game>(`${game(id)}/moves`, { ply: moves.length, revision, move }),
  undo: ({ id, revision }: Game) => post<Game>(`${game(id)}/undo`, { revision }),
  redo: ({ id, revision }: Game) => post<Game>(`${game(id)}/redo`, { revision }),
  rematch: (id: string) => post<Game>(`${game(id)}/rematch`),
  hint: (id: string) => get<Hint>(`${game(id)}/hint`, PACES.slow),
  value: (id: string, ply: number) => get<Value>(`${game(id)}/value?ply=${ply}`, PACES.slow),
  recordAddress: (id: string) => `/api/${game(id)}/record`,
  liveAddress: (id: string) => socketAddress(`${game(id)}/live?company=1`),

  join: (id: string, invite: string, name: string) => post<Game>(`${game(id)}/join`, { invite, name }),
  rename: (id: string, name: string) => post<Game>(`${game(id)}/name`, { name }),
  resign: (id: string) => post<Game>(`${game(id)}/resign`),
  offer: (id: string, offer: Offer["kind"]) => post<Game>(`${game(id)}/offer`, { offer }),
  accept: (id: string, offer: Offer["kind"]) => post<Game>(`${game(id)}/accept`, { offer }),
  decline: (id: string) => post<Game>(`${game(id)}/decline`),
  say: (id: string, phrase: Phrase) => post<undefined>(`${game(id)}/say`, { phrase }, PACES.reading),
  address: () => get<{ address: string | null; doubtful: boolean }>("address"),
  qrCode: (text: string) => post<{ rows: string[] }>("qr", { text }),
  deviceLink: () => post<{ link: string }>("devices/link", undefined, PACES.reading),
  joinDevice: (link: string) => post<undefined>("devices/join", { link }),

  courses: () => lookUp<Course[]>("courses"),
  puzzles: () => lookUp<Puzzle[]>("puzzles"),
  dailyPuzzle: (date: string) => lookUp<Puzzle>(`puzzles/daily?date=${date}`),
  stage: (given: GivenGame) => post<Stage>("stage", given, PACES.reading),
  readRecords: (file: Blob, name: string, rules: string) =>
    post<RecordFile>(`records?${new URLSearchParams({ name, rules })}`, file, PACES.slow),
  writeRecord: async ({ rules, position, tags, line }: GameRecord) =>
    new Blob([await send("POST", "records/ogn", PACES.slow, { rules, position, tags, line })], {
      type: "text/x-oware-ogn",
    }),
};
