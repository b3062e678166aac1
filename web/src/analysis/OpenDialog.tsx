import { useState } from "preact/hooks";
import { Button, Pill, Select } from "../frame/controls.tsx";
import { Dialog } from "../frame/Dialog.tsx";
import { Icon } from "../frame/Icon.tsx";
import { Problem } from "../frame/Screen.tsx";
import { api } from "../hosts/api.ts";
import { messageOf } from "../server/connection.ts";
import type { RecordFile, Rules } from "../server/types.ts";
import { useReply } from "../server/useReply.ts";
import { variantOf } from "../setup/setup.ts";
import { dateOf } from "../words/dates.ts";
import { words } from "../words/index.ts";
import { keptDrafts, type Opened, open, openDraft, openGiven } from "./draft.ts";

const MOVES_SHOWN = 10;

interface Props {
  rules: Rules;
  onOpen: (opened: Opened, file?: RecordFile) => void;
  onClose: () => void;
}

export function OpenDialog({ rules: current, onOpen, onClose }: Props) {
  const text = words.analysis;
  const variants = useReply("", api.variants).value ?? [];
  const [variant, setVariant] = useState(current.variant);
  const [pasted, setPasted] = useState("");
  const [problem, setProblem] = useState<string>();
  const rules = variant === current.variant ? current.text : variant;
  const drafts = keptDrafts();
  const report = (failure: unknown) => setProblem(messageOf(failure));

  async function read(source: Blob, name: string) {
    const file = await api.readRecords(source, name, rules);
    if (file.games[0]) onOpen(await open(file.games[0]), file);
  }

  return (
    <Dialog title={text.openFile} onClose={onClose}>
      <div class="panel">
        <Select
          label={words.choosing.game}
          help={text.unlessNamed}
          names={Object.fromEntries(variants.map(({ id, name }) => [id, name]))}
          value={variant}
          onChange={setVariant}
        />
      </div>
      <textarea
        class="field"
        rows={6}
        spellcheck={false}
        aria-label={text.paste}
        placeholder={text.paste}
        value={pasted}
        onInput={({ currentTarget }) => setPasted(currentTarget.value)}
      />
      <Problem text={problem} />
      <div class="pills">
        <Pill
          icon="tick"
          label={text.read}
          off={pasted.trim() === ""}
          onClick={() => read(new Blob([pasted]), text.pasted).catch(report)}
        />
        <label class="pill picker">
          <Icon name="open" />
          {text.chooseFile}
          <input
            type="file"
            onChange={({ currentTarget }) => {
              const [file] = currentTarget.files ?? [];
              if (file)
                read(file, file.name)
                  .catch(report)
                  .finally(() => Object.assign(currentTarget, { value: "" }));
            }}
          />
        </label>
        <Pill icon="plus" label={text.fresh} onClick={() => openGiven({ rules, moves: [] }).then(onOpen, report)} />
      </div>
      {drafts.length > 0 && <h2>{text.earlier}</h2>}
      <ul class="drafts">
        {drafts.map(([id, draft]) => (
          <li key={id}>
            <Button class="card" onClick={() => openDraft([id, draft]).then(onOpen, report)}>
              <strong>
                {variants.find((other) => other.id === variantOf(draft.record.rules))?.name}{" "}
                {draft.record.players.filter(Boolean).join(" – ")}
              </strong>
              <small>
                {dateOf(draft.changed)}{" "}
                {draft.record.line.entries
                  .slice(0, MOVES_SHOWN)
                  .map(({ move }) => move)
                  .join(" ")}
              </small>
            </Button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
