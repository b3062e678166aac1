import { api } from "../server/api.ts";
import type { GameRecord, Given } from "../server/study-types.ts";
import type { Stage } from "../server/types.ts";
import { remembered } from "../settings/remembered.ts";
import { givenOf } from "./AnalysisTable.ts";
import { plainLine } from "./tree.ts";

/** A record, and the stage of it that is on the board. */
export interface Opened {
  record: GameRecord;
  stage: Stage;
}

const NO_RECORD: GameRecord = { rules: "", position: "", tags: {}, players: [], line: plainLine([]) };

/** The latest analysis that was worked on, with the query of the address that it began from. */
const draft = remembered("analysis", { query: "", record: NO_RECORD, moves: [] as string[] });

export function keep(query: string, record: GameRecord, moves: string[]) {
  draft.value = { query, record, moves };
}

export async function open(record: GameRecord, moves: string[] = []): Promise<Opened> {
  return { record, stage: await api.stage(givenOf(record, moves)) };
}

export async function openGiven(given: Given, ply = given.moves.length): Promise<Opened> {
  // The server spells the rules and the moves in full.
  const { rules, start, moves } = await api.stage(given);
  return open({ ...NO_RECORD, rules: rules.text, position: start, line: plainLine(moves) }, moves.slice(0, ply));
}

/** The draft, unless the address asks for another game. */
export async function resume(query: string): Promise<Opened | undefined> {
  const { record, moves } = draft.value;
  return record.rules && (query === "" || query === draft.value.query)
    ? open(record, moves).catch(() => undefined)
    : undefined;
}
