import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { Pill } from "../frame/controls.tsx";
import { Icon } from "../frame/Icon.tsx";
import { Pending, Problem, Screen } from "../frame/Screen.tsx";
import type { RecordFile } from "../server/types.ts";
import { useReply } from "../server/useReply.ts";
import { setup } from "../setup/setup.ts";
import { addressOf, givenIn } from "../studying/address.ts";
import { Steps } from "../studying/Steps.tsx";
import { Tabletop } from "../table/Tabletop.tsx";
import { useTable } from "../table/useTable.ts";
import { words } from "../words/index.ts";
import { AnalysisTable } from "./AnalysisTable.ts";
import { BestLines, PitValues, useAnalysis } from "./BestLines.tsx";
import { keep, type Opened, open, openGiven, resume } from "./draft.ts";
import { Editor } from "./Editor.ts";
import { EditorPanel } from "./EditorPanel.tsx";
import { FileContents } from "./FileContents.tsx";
import { MoveList } from "./MoveList.tsx";
import { OpenDialog } from "./OpenDialog.tsx";
import { ShareDialog } from "./ShareDialog.tsx";
import { movesTo } from "./tree.ts";
import { useDraft } from "./useDraft.ts";
import "./analysis.css";

export function AnalysisScreen() {
  const { query } = useLocation();
  const asked = String(new URLSearchParams(query));
  const { value, problem } = useReply(asked, async () => ({
    asked,
    first:
      (await resume(asked, history.state?.draft)) ??
      (await openGiven(givenIn(query, setup.value.rules), query.ply ? Number(query.ply) : undefined)),
  }));
  if (value) return <Desk key={value.asked} {...value} />;
  return (
    <Screen title={words.analysis.title}>
      <Pending problem={problem} />
    </Screen>
  );
}

/** Holds whichever record is open, and the file that it came from. */
function Desk({ asked, first }: { asked: string; first: Opened }) {
  const [{ opened, serial }, setOpened] = useState({ opened: first, serial: 0 });
  const [file, setFile] = useState<RecordFile>();

  function replace(next: Opened, from?: RecordFile) {
    const draft = next.draft ?? keep(undefined, { query: asked, record: next.record, moves: next.stage.moves }).id;
    setOpened({ opened: { ...next, draft }, serial: serial + 1 });
    setFile(from);
  }

  return <Analysing key={serial} asked={asked} opened={opened} file={file} onOpen={replace} />;
}

interface Props {
  asked: string;
  opened: Opened;
  file: RecordFile | undefined;
  onOpen: (opened: Opened, file?: RecordFile) => void;
}

function Analysing({ asked, opened, file, onOpen }: Props) {
  const text = words.analysis;
  const table = useTable(() => new AnalysisTable(opened.record, opened.stage));
  const [dialog, setDialog] = useState<"open" | "share">();
  const thinking = useAnalysis(table);
  const editor = table.editor.value;
  const stage = table.shown.value;
  const line = table.line();
  const moves = movesTo(table.current.value);

  const stored = useDraft(table, asked, opened.draft);

  function setUp() {
    table.edit(new Editor(stage, table.sower, (seeds) => table.announce(words.game.seeds(seeds))));
    table.say(words.editor.help);
  }

  return (
    <Screen title={text.title} subtitle={[stage.rules.name, ...stage.commentary.remarks].join(" · ")} class="studying">
      <Tabletop
        table={table}
        overlay={(geometry) => <PitValues geometry={geometry} table={table} analysis={thinking.analysis} />}
      />
      {editor ? (
        <EditorPanel
          editor={editor}
          onDone={async (position) => onOpen(await openGiven({ rules: stage.rules.text, position, moves: [] }))}
          onCancel={() => table.edit(null)}
        />
      ) : (
        <>
          <Steps
            table={table}
            ply={moves.length}
            last={line.length - 1}
            onGo={(ply) => table.visit(line[ply] ?? table.root)}
          />
          <div class="side">
            <Problem text={stored ? undefined : text.notStored} />
            {file && (
              <FileContents
                file={file}
                chosen={opened.record}
                onChoose={async (record) => onOpen(await open(record), file)}
              />
            )}
            <BestLines table={table} {...thinking} />
            <MoveList table={table} />
            <div class="pills">
              <Pill icon="open" label={text.openFile} onClick={() => setDialog("open")} />
              <Pill icon="pencil" label={words.editor.title} off={table.busy.value} onClick={setUp} />
              <Pill icon="download" label={text.share} onClick={() => setDialog("share")} />
              {line.length > 1 && (
                <a
                  class="pill"
                  href={addressOf("/review", { ...table.given, moves: line.slice(1).map(({ move }) => move) })}
                >
                  <Icon name="graph" />
                  {words.review.title}
                </a>
              )}
            </div>
          </div>
        </>
      )}
      {dialog === "open" && <OpenDialog rules={stage.rules} onOpen={onOpen} onClose={() => setDialog(undefined)} />}
      {dialog === "share" && <ShareDialog table={table} onClose={() => setDialog(undefined)} />}
    </Screen>
  );
}
