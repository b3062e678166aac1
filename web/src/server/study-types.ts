// The JSON of lessons, puzzles, records, analysis and review.

/** A game that is spelt out and not stored. */
export interface Given {
  rules: string;
  position?: string | undefined;
  moves: string[];
  /** The only player whose moves are offered, numbered from 0 by the seat that they began in. */
  player?: number;
  names?: string[];
}

export interface Step {
  rules: string;
  position: string;
  answers: string[][];
  ringed: number[];
  guided: boolean;
  say: string;
  spoken: string;
  done: string;
  again: string;
}

export interface Lesson {
  id: string;
  title: string;
  steps: Step[];
}

export interface Course {
  id: string;
  name: string;
  summary: string;
  lessons: Lesson[];
}

export interface Puzzle {
  id: string;
  variant: string;
  rules: string;
  position: string;
  mistake: string;
  player: number;
  solution: string[];
  goal: "win" | "draw";
  grade: "easy" | "medium" | "hard";
  themes: ("chain" | "capture" | "defence" | "starving" | "endgame")[];
}

export interface Line {
  comment: string;
  entries: { move: string; glyph: string; comment: string; variations: Line[] }[];
}

export interface GameRecord {
  rules: string;
  position: string;
  tags: Record<string, string>;
  players: string[];
  line: Line;
}

export interface RecordFile {
  games: GameRecord[];
  warnings: string[];
  problems: string[];
}

export interface Ranked {
  move: string;
  score: number;
  exact: boolean;
  line: string[];
}

export interface Analysis {
  depth: number;
  moves: Ranked[];
  done: boolean;
}

export interface Remark {
  ply: number;
  player: number;
  move: string;
  best: string;
  loss: number;
  exact: boolean;
  judgement: "best" | "good" | "inaccuracy" | "mistake" | "blunder";
  lead: number;
  chance: number;
  harm: string;
  advice: string;
}

export interface ReviewNews {
  remark?: Remark;
  accuracy?: (number | null)[];
}
