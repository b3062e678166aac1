import { useState } from "preact/hooks";
import { Select } from "../frame/controls.tsx";
import { Problem } from "../frame/Screen.tsx";
import { messageOf } from "../server/connection.ts";
import type { GameRecord, RecordFile } from "../server/types.ts";
import { words } from "../words/index.ts";

interface Props {
  file: RecordFile;
  chosen: GameRecord;
  onChoose: (record: GameRecord) => Promise<void>;
}

/** The other games of the file that was opened, and whatever was wrong with it. */
export function FileContents({ file: { games, problems, warnings }, chosen, onChoose }: Props) {
  const [problem, setProblem] = useState<string>();
  const notes = [...problems, ...warnings];
  const titles = games.map(({ players, tags }, nth) =>
    [`${nth + 1}.`, players.filter(Boolean).join(" – "), tags.Result].filter(Boolean).join(" "),
  );
  if (games.length === 1 && notes.length === 0) return null;
  return (
    <div class="panel file">
      {games.length > 1 && (
        <Select
          label={words.choosing.game}
          names={Object.fromEntries(titles.entries())}
          value={String(games.indexOf(chosen))}
          onChange={(nth) => onChoose(games[Number(nth)] ?? chosen).catch((failure) => setProblem(messageOf(failure)))}
        />
      )}
      <Problem text={problem} />
      {notes.length > 0 && (
        <details open={notes.length < 3}>
          <summary>{words.analysis.notes(problems.length, warnings.length)}</summary>
          {notes.map((note) => (
            <small key={note}>{note}</small>
          ))}
        </details>
      )}
    </div>
  );
}
