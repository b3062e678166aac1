import { useRef, useState } from "preact/hooks";
import { canRun } from "../device/ModuleWorker.ts";
import { Pill, Switch } from "../frame/controls.tsx";
import { download } from "../frame/download.ts";
import { Problem } from "../frame/Screen.tsx";
import { hosting, prepareDevice, usualHost } from "../hosts/choice.ts";
import { messageOf } from "../server/connection.ts";
import { hasServer } from "../server/origin.ts";
import { words } from "../words/index.ts";
import { loadBackup, makeBackup } from "./backup.ts";

const SINGLE_FILE = "mancala.html";

/** Where games are played, and getting them to another device. */
export function KeepingPanel() {
  const text = words.device;
  const picker = useRef<HTMLInputElement>(null);
  const [told, setTold] = useState<{ news?: string; problem?: string }>({});

  function tell(work: Promise<string>) {
    setTold({ news: words.loading });
    return work.then(
      (news) => setTold({ news }),
      (failure) => setTold({ problem: messageOf(failure) }),
    );
  }

  async function save() {
    const { file, news } = await makeBackup();
    download(file, `mancala-${new Date().toISOString().slice(0, 10)}.json`);
    return news;
  }

  async function getSingleFile() {
    const file = await fetch(hasServer ? `/${SINGLE_FILE}` : SINGLE_FILE)
      .then((response) => (response.ok ? response.blob() : undefined))
      .catch(() => undefined);
    if (!file) throw new Error(text.singleFileMissing);
    download(file, SINGLE_FILE);
    return text.singleFileSaved;
  }

  function load(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    if (file) void tell(loadBackup(file));
    input.value = "";
  }

  function choose(onDevice: boolean) {
    hosting.change({ host: onDevice ? "device" : "server" });
    void prepareDevice();
  }

  return (
    <>
      <h2>{text.keeping}</h2>
      {hasServer && canRun.value && (
        <div class="panel">
          <Switch label={text.playHere} help={text.playHereHelp} on={usualHost() === "device"} onChange={choose} />
        </div>
      )}
      <p>
        {text.backupHelp} {hasServer && text.friendsStay}
      </p>
      <div class="pills">
        <Pill icon="download" label={text.save} onClick={() => tell(save())} />
        <Pill icon="open" label={text.load} onClick={() => picker.current?.click()} />
        {location.protocol !== "file:" && (
          <Pill icon="phone" label={text.singleFile} onClick={() => tell(getSingleFile())} />
        )}
      </div>
      <input ref={picker} type="file" hidden onChange={({ currentTarget }) => load(currentTarget)} />
      <p role="status">{told.news}</p>
      <Problem text={told.problem} />
    </>
  );
}
