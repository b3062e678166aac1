import { signal } from "@preact/signals";
import { hasServer } from "../server/origin.ts";
import { words } from "../words/index.ts";
import { generatedFile, moduleWithTexts } from "./files.ts";
import type { Call, FromWorker, Outcome, ToWorker } from "./protocol.ts";
import ServedWorker from "./worker.ts?worker";
import InlineWorker from "./worker.ts?worker&inline";

/** This browser is too old for the module, or has WebAssembly turned off. */
export class Unsupported extends Error {}

/** The worker has died. No call changes anything by itself, so the call can be made again. */
export class Crashed extends Error {}

/** False once the module has failed to start. */
export const canRun = signal(typeof WebAssembly === "object");

/** A worker that runs the module. It starts when it is first called, and again after it has ended. */
export class ModuleWorker {
  private worker: Worker | undefined;
  private ready: Promise<void> | undefined;
  private ends = 0;
  private readonly waiting = new Set<(why: Error) => void>();

  /** A worker that the system kills says nothing, so one that is silent for too long is taken for dead. */
  constructor(private readonly longestSilenceMs: number) {}

  start(): Promise<void> {
    this.ready ??= this.load().catch((failure) => {
      this.ready = undefined;
      throw failure;
    });
    return this.ready;
  }

  async call(call: Call, body: ArrayBuffer, onNews?: (news: string) => void): Promise<Outcome> {
    const ends = this.ends;
    const post = (message: ToWorker) =>
      ends === this.ends ? this.post(message, onNews) : Promise.reject(new Crashed(words.device.crashed));
    await this.start();
    for (;;) {
      const outcome = (await post({ call, body })) as Outcome;
      if (!("needs" in outcome) || outcome.needs !== "file") return outcome;
      await post({ file: outcome.name, bytes: await generatedFile(`data/${outcome.name}`) });
    }
  }

  /** A busy worker hears no message, so this is the only way to stop a search. */
  end(why: Error = new Crashed(words.device.crashed)) {
    this.ends++;
    this.worker?.terminate();
    this.worker = this.ready = undefined;
    for (const reject of this.waiting) reject(why);
  }

  private async load() {
    if (!canRun.value) throw new Unsupported(words.device.unsupported);
    const ends = this.ends;
    const files = await moduleWithTexts();
    if (ends !== this.ends) throw new Crashed(words.device.crashed);
    // TeaVM's loader evaluates code. A server's policy allows that in the worker's own file, and nowhere else.
    this.worker = hasServer ? new ServedWorker() : new InlineWorker();
    this.worker.onerror = () => this.end();
    await this.post(files);
  }

  private post(message: ToWorker, onNews?: (news: string) => void): Promise<Outcome | undefined> {
    const { port1, port2 } = new MessageChannel();
    let silence: ReturnType<typeof setTimeout> | undefined;
    const listen = () => {
      clearTimeout(silence);
      silence = setTimeout(() => this.end(), this.longestSilenceMs);
    };
    let fail: (why: Error) => void;
    return new Promise<Outcome | undefined>((resolve, reject) => {
      fail = reject;
      this.waiting.add(fail);
      port1.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        listen();
        if ("news" in data) onNews?.(data.news);
        else if ("failure" in data) this.fail(data.failure, "module" in message);
        else resolve(data.outcome);
      };
      listen();
      this.worker?.postMessage(message, [port2]);
    }).finally(() => {
      clearTimeout(silence);
      this.waiting.delete(fail);
      port1.close();
    });
  }

  private fail(failure: string, whileStarting: boolean) {
    console.warn(failure);
    // Too little memory may pass.
    if (!whileStarting || failure.startsWith("RangeError")) return this.end();
    canRun.value = false;
    this.end(new Unsupported(words.device.unsupported));
  }
}
