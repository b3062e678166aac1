import { type Signal, signal } from "@preact/signals";

const VERSION = 1;

/** A record kept in the browser. A field that is missing or of the wrong type falls back alone. */
export function remembered<T extends object>(name: string, usual: T): Signal<T> {
  const key = `mancala.${name}`;
  const record = signal({ ...usual, ...read(key, usual) });
  record.subscribe((value) => {
    try {
      localStorage.setItem(key, JSON.stringify({ version: VERSION, ...value }));
    } catch {
      // Storage is off or full. The choice still holds until the page is closed.
    }
  });
  return record;
}

function read<T extends object>(key: string, usual: T): Partial<T> {
  try {
    const stored = JSON.parse(localStorage.getItem(key) ?? "{}");
    const sound = Object.entries(usual).filter(
      ([field, value]) => stored[field] !== null && typeof stored[field] === typeof value,
    );
    return Object.fromEntries(sound.map(([field]) => [field, stored[field]])) as Partial<T>;
  } catch {
    return {};
  }
}
