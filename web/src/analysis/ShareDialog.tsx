import { useRef, useState } from "preact/hooks";
import { Diagram } from "../board/Diagram.tsx";
import { photograph } from "../board/photograph.ts";
import { linkTo } from "../frame/addresses.ts";
import { CopyField } from "../frame/CopyField.tsx";
import { Pill } from "../frame/controls.tsx";
import { Dialog } from "../frame/Dialog.tsx";
import { download } from "../frame/download.ts";
import { Problem } from "../frame/Screen.tsx";
import { api } from "../hosts/api.ts";
import { messageOf } from "../server/connection.ts";
import { addressOf } from "../studying/address.ts";
import { words } from "../words/index.ts";
import type { AnalysisTable } from "./AnalysisTable.ts";

export function ShareDialog({ table, onClose }: { table: AnalysisTable; onClose: () => void }) {
  const text = words.analysis;
  const picture = useRef<HTMLDivElement>(null);
  const [problem, setProblem] = useState<string>();
  const { rules, layout, state, moves } = table.shown.value;

  function save(file: Promise<Blob>, ending: string) {
    return file.then(
      (contents) => download(contents, `${rules.variant}.${ending}`),
      (failure) => setProblem(messageOf(failure)),
    );
  }

  function savePicture() {
    const drawing = picture.current?.querySelector("svg");
    return drawing && save(photograph(drawing), "png");
  }

  return (
    <Dialog title={text.share} onClose={onClose}>
      <div ref={picture}>
        <Diagram board={rules.board} layout={layout} heaps={table.sower.heaps.value} counted />
      </div>
      <div class="pills">
        <Pill icon="download" label={text.saveRecord} onClick={() => save(api.writeRecord(table.record()), "ogn")} />
        <Pill icon="picture" label={text.savePicture} onClick={savePicture} />
      </div>
      <Problem text={problem} />
      {location.protocol !== "file:" && (
        <CopyField
          label={text.link}
          action={text.copyLink}
          text={linkTo(addressOf("/analysis", { ...table.given, moves }))}
        />
      )}
      <CopyField label={text.position} action={text.copyPosition} text={state.position} />
    </Dialog>
  );
}
