import { api } from "../hosts/api.ts";
import { Unreachable } from "../server/connection.ts";
import type { GameRecord, GivenGame, Stage } from "../server/types.ts";
import { remembered, withLatest } from "../storage/remembered.ts";
import { givenOf } from "./AnalysisTable.ts";
import { plainLine } from "./tree.ts";

/** A record, and the stage of it that is on the board. */
export interface Opened {
  record: GameRecord;
  stage: Stage;
  /** The draft that it was read from. */
  draft?: string | undefined;
}

/** An analysis that was worked on, with the query of the address that it began from. */
export interface Draft {
  query: string;
  record: GameRecord;
  moves: string[];
  changed: number;
}

const MOST_DRAFTS = 50;

const NO_RECORD: GameRecord = { rules: "", position: "", tags: {}, players: [], line: plainLine([]) };

/** By id, the latest last. Every change gives a draft a new id, so a tab never overwrites what another has changed. */
const drafts = remembered<{ all: Record<string, Draft> }>("drafts", { all: {} });

/** Where earlier releases keep their one draft. A tab that is still open may go on writing it. */
const single = remembered("analysis", { query: "", record: NO_RECORD, moves: [] as string[] });

/** Stores a draft in place of the one with that id. Gives its new id, and whether the browser had room for it. */
export function keep(replaced: string | undefined, { query, record, moves }: Omit<Draft, "changed">) {
  const id = `draft ${crypto.getRandomValues(new Uint32Array(2)).join()}`;
  const stored = drafts.change(({ all }) => {
    const others = Object.fromEntries(Object.entries(all).filter(([other]) => other !== replaced));
    return { all: withLatest(others, id, { query, record, moves, changed: Date.now() }, MOST_DRAFTS) };
  });
  return { id, stored };
}

/** Notes the move on the board, for a reload. */
export function keepPlace(id: string, moves: string[]) {
  drafts.change(({ all }) => (all[id] ? { all: { ...all, [id]: { ...all[id], moves } } } : {}));
}

/** The latest first. */
export const keptDrafts = () => Object.entries(drafts.value.all).reverse();

export async function openDraft([id, { record, moves }]: [string, Draft]): Promise<Opened> {
  return { ...(await open(record, moves)), draft: id };
}

export async function open(record: GameRecord, moves: string[] = []): Promise<Opened> {
  return { record, stage: await api.stage(givenOf(record, moves)) };
}

export async function openGiven(given: GivenGame, ply = given.moves.length): Promise<Opened> {
  // The server spells the rules and the moves in full.
  const { rules, start, moves } = await api.stage(given);
  return open({ ...NO_RECORD, rules: rules.text, position: start, line: plainLine(moves) }, moves.slice(0, ply));
}

/** This tab's own draft or else the latest, unless the address asks for another game. */
export async function resume(query: string, own: string | undefined): Promise<Opened | undefined> {
  if (single.value.record.rules && keep(undefined, single.value).stored) single.change({ record: NO_RECORD });
  const fitting = keptDrafts().filter(([, draft]) => query === "" || query === draft.query);
  const draft = keptDrafts().find(([id]) => id === own) ?? fitting[0];
  return (
    draft &&
    openDraft(draft).catch((problem) => {
      if (problem instanceof Unreachable) throw problem;
      return undefined;
    })
  );
}
