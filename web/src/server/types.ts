// The server's JSON, as far as the page uses it. /api/openapi.json describes every field.

export interface Hole {
  index: number;
  name: string;
  isStore: boolean;
  owner: number;
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Board {
  shape: "rows" | "ring";
  seats: string[];
  holes: Hole[];
}

export interface Layout {
  seeds: number[];
  owners: number[];
  numbers: number[];
  roles: Role[];
}

export interface Role {
  pit: number;
  id: string;
  seat: number;
  label: string;
}

export interface Trail {
  pit: number | null;
  path: number[];
  end: number | null;
  taken: { pit: number; store: number; swept: boolean }[];
  gain: number;
}

export interface Picture {
  board: Board;
  before: Layout;
  after: Layout;
  trail: Trail;
  caption: string;
}

export interface Option {
  name: string;
  label: string;
  default: string;
  values: { value: string; label: string }[];
  min?: number;
  max?: number;
}

export interface Variant {
  id: string;
  name: string;
  summary: string;
  origin: string;
  region: string;
  difficulty: "easy" | "medium" | "hard";
  otherNames: string[];
  options: Option[];
  picture: Picture;
}

export interface OptionPicture {
  option: string;
  value: string;
  picture: Picture;
}

export interface Rules {
  text: string;
  shortText: string;
  variant: string;
  name: string;
  settings: Record<string, string>;
  houseRules: string[];
  board: Board;
  start: Layout;
  scored: boolean;
  favoursOpener: boolean;
  solvable: boolean;
  mastered: boolean;
}

export interface RulePage {
  rules: Rules;
  summary: string;
  setUp: string;
  paragraphs: { title: string; text: string; convention: string | null; picture: Picture | null }[];
  background: string;
  sources: string;
}

export interface Question {
  question: string | null;
  answers: { id: string; text: string; picture: Picture }[];
  rules: Rules;
  relatives: string[];
}

export interface Level {
  level: number;
  name: string;
  summary: string;
}

/** Where an event's seeds are when they are in no hole. */
export const HAND = -1;
export const NOWHERE = -2;

export interface GameEvent {
  kind: string;
  from: number;
  to: number;
  seeds: number;
}

export interface Player {
  number: number;
  name: string;
  level: number | null;
  mine: boolean;
  score: number;
  wins: number;
  lastScore: number;
}

export interface Choice {
  move: string;
  label: string | null;
  direction: string | null;
  counts: number[];
  outlook: string;
  spoken: string;
  trail: Trail;
}

/** A game after some moves, stored or not. */
export interface Stage {
  moves: string[];
  start: string;
  state: { position: string; turn: number; over: boolean; winners: number[] };
  rules: Rules;
  layout: Layout;
  players: Player[];
  events: GameEvent[];
  commentary: {
    caption: string;
    spoken: string;
    uncounted: string;
    remarks: string[];
    headline: string | null;
    ending: string | null;
    standing: string[];
  };
  choices: Choice[];
  refusals: Record<number, string>;
  /** Added by the page to a game that is studied and not played, with the number of the player drawn nearest. */
  study?: { near: number };
}

export interface Game extends Stage {
  id: string;
  revision: number;
  draws: number;
  canUndo: boolean;
  canRedo: boolean;
  canHint: boolean;
  takeBack: number;
  changed: number;
  seats: string[];
  remote: boolean;
  invite?: string;
  clock: { left: number[]; running: number | null } | null;
  offer: Offer | null;
  rematch: string | null;
}

export interface Offer {
  kind: "draw" | "takeback";
  agreed: number[];
  moves?: number;
}

export interface Presence {
  present: number[];
  watching: number;
}

export type Phrase = "hello" | "luck" | "nice" | "oops" | "moment" | "played" | "thanks" | "bye";

export interface Saying {
  player: number;
  said: Phrase;
}

export interface NewGame {
  rules: string;
  seats: string[];
  opener: number;
  randomStart: boolean;
  name?: string;
  clock?: { seconds: number; increment: number } | undefined;
  position?: string;
  handicap?: { seat: number; seeds: number };
}

export interface FairStart {
  position: string;
  layout: Layout;
}

export interface Value {
  text: string | null;
}

export interface Hint {
  revision: number;
  move: string;
  advice: string;
  spoken: string;
}
