import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { AnalysisTable } from "./AnalysisTable.ts";
import { keep, keepPlace } from "./draft.ts";
import { movesTo } from "./tree.ts";

/** Stores the table's record at every change, and says whether that worked. A game that is only looked at is not kept. */
export function useDraft(table: AnalysisTable, query: string, first: string | undefined): boolean {
  const id = useRef(first);
  const [stored, setStored] = useState(true);
  const moves = movesTo(table.current.value);

  useLayoutEffect(() => {
    if (table.edits.value > 0) {
      const kept = keep(id.current, { query, record: table.record(), moves });
      id.current = kept.id;
      setStored(kept.stored);
    }
    // The history is this tab's own, and outlasts a reload.
    history.replaceState({ draft: id.current }, "");
  }, [table.edits.value]);

  useEffect(() => {
    if (id.current) keepPlace(id.current, moves);
  }, [table.current.value]);

  return stored;
}
