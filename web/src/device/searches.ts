import { ModuleWorker } from "./ModuleWorker.ts";
import type { Call, Outcome } from "./protocol.ts";

export interface Terms {
  /** A computer's move goes before other searches. One that nobody is waiting for gives way, and begins again later. */
  priority?: "move" | "background";
  signal?: AbortSignal | undefined;
  onNews?: (news: string) => void;
}

/** The search is no longer wanted. */
export class Cancelled extends Error {}

interface Search extends Terms {
  call: Call;
  body: ArrayBuffer;
  resolve(outcome: Outcome): void;
  reject(why: unknown): void;
}

class GaveWay extends Error {}

const MOST_WAITING = 16;
// A search that ends by itself in this time spares the next one a new worker, and its tables.
const GRACE_MS = 300;

/** The longest that any search goes without news is 18 seconds. */
export const searcher = new ModuleWorker(30_000);

// The newest is last, and goes first.
let waiting: Search[] = [];
let running: Search | undefined;

/** Runs one search at a time, in a worker of its own. */
export function search(call: Call, body: ArrayBuffer, terms: Terms): Promise<Outcome> {
  return new Promise<Outcome>((resolve, reject) => {
    if (terms.signal?.aborted) return reject(new Cancelled());
    const added: Search = { ...terms, call, body, resolve, reject };
    const cancel = () => {
      waiting = waiting.filter((other) => other !== added);
      reject(new Cancelled());
      stopSoon(added, new Cancelled());
    };
    terms.signal?.addEventListener("abort", cancel);
    added.resolve = (outcome) => {
      terms.signal?.removeEventListener("abort", cancel);
      resolve(outcome);
    };
    waiting.push(added);
    if (waiting.length > MOST_WAITING) waiting.shift()?.reject(new Cancelled());
    if (running?.priority === "background" && terms.priority !== "background") stopSoon(running, new GaveWay());
    void runAll();
  });
}

function stopSoon(unwanted: Search, why: Error) {
  setTimeout(() => running === unwanted && searcher.end(why), GRACE_MS);
}

async function runAll() {
  while (!running) {
    const next =
      waiting.find(({ priority }) => priority === "move") ??
      waiting.findLast(({ priority }) => priority !== "background") ??
      waiting.at(-1);
    if (!next) return;
    waiting = waiting.filter((other) => other !== next);
    running = next;
    try {
      next.resolve(await searcher.call(next.call, next.body, (news) => next.signal?.aborted || next.onNews?.(news)));
    } catch (failure) {
      if (failure instanceof GaveWay) waiting.unshift(next);
      else next.reject(failure);
    }
    running = undefined;
  }
}
