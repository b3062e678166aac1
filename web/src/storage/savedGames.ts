import { type IDBPDatabase, openDB } from "idb";
import { words } from "../words/index.ts";

/** By id, each as the module wrote it. An empty text is a game that does not exist. */
export type SavedTexts = Record<string, string>;

/** The browser lets this page keep nothing. */
export class StorageForbidden extends Error {}

type Database = IDBPDatabase<{ games: { key: string; value: string } }>;

const VERSION = 1;

let opened: Promise<Database> | undefined;
let askedToPersist = false;
const listeners = new Set<() => void>();
const otherTabs = new BroadcastChannel("mancala.games");
otherTabs.onmessage = tellListeners;

async function open(): Promise<Database> {
  const database: Database = await openDB("mancala", VERSION, {
    upgrade: (empty) => empty.createObjectStore("games"),
    blocking: () => database.close(),
  });
  return database;
}

async function using<T>(work: (database: Database) => Promise<T>): Promise<T> {
  opened ??= open();
  const database = await opened.catch(() => {
    opened = undefined;
    throw new StorageForbidden(words.device.forbidden);
  });
  return work(database).catch((failure) => {
    // The browser may have closed it, as when its data are cleared.
    opened = undefined;
    database.close();
    throw new Error(failure?.name === "QuotaExceededError" ? words.device.full : words.device.notStored);
  });
}

export const readGame = (id: string) => using(async (database) => (await database.get("games", id)) ?? "");

export const countGames = () => using((database) => database.count("games"));

export const readAllGames = () =>
  using(async (database): Promise<SavedTexts> => {
    const { store } = database.transaction("games");
    const [ids, texts] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return Object.fromEntries(ids.map((id, nth) => [id, texts[nth] ?? ""]));
  });

/** Writes all of these or none. False if another tab has changed one of them since it was read. */
export async function commit(read: SavedTexts, written: SavedTexts): Promise<boolean> {
  const changes = Object.entries(written);
  if (changes.length === 0) return true;
  const stored = await using(async (database) => {
    const { store, done } = database.transaction("games", "readwrite", { durability: "strict" });
    async function write() {
      const now = await Promise.all(changes.map(([id]) => store.get(id)));
      if (changes.some(([id], nth) => (now[nth] ?? "") !== (read[id] ?? ""))) return false;
      await Promise.all(changes.map(([id, text]) => (text ? store.put(text, id) : store.delete(id))));
      return true;
    }
    return (await Promise.all([write(), done]))[0];
  });
  if (stored) {
    askToPersist();
    otherTabs.postMessage(null);
    tellListeners();
  }
  return stored;
}

/** Hears of changes in any tab, until the returned function is called. */
export function onGamesChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function tellListeners() {
  for (const listener of listeners) listener();
}

/** Safari otherwise clears what a site has stored after a week without a visit. */
function askToPersist() {
  if (!askedToPersist) void navigator.storage?.persist().catch(() => {});
  askedToPersist = true;
}
