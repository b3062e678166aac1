import { type Exports, load } from "teavm";
import type { FromWorker, Outcome, ToWorker } from "./protocol.ts";

let java: Exports;

async function answer(message: ToWorker, report: (news: string) => void): Promise<Outcome | undefined> {
  if ("call" in message)
    return JSON.parse(java.call(JSON.stringify(message.call), new Int8Array(message.body), report));
  if ("file" in message) {
    java.addFile(message.file, new Int8Array(message.bytes));
  } else {
    java = (await load(message.module)).exports;
    for (const [path, text] of Object.entries(message.texts)) java.addText(path, text);
  }
  return undefined;
}

self.onmessage = ({ data, ports: [port] }: MessageEvent<ToWorker>) => {
  const reply = (message: FromWorker) => port?.postMessage(message);
  answer(data, (news) => reply({ news })).then(
    (outcome) => reply({ outcome }),
    (failure) => reply({ failure: `${failure?.name}: ${failure?.message}` }),
  );
};
