import { existsSync } from "node:fs";
import type { BrowserContext, Page } from "@playwright/test";
import { serveFiles, writeSite } from "./site.ts";
import { test as base, board, button, expect, playable } from "./table.ts";

export const test = base.extend<{ site: Awaited<ReturnType<typeof serveFiles>> }, { siteFolder: string }>({
  siteFolder: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use, { project, parallelIndex }) => {
      const folder = `${project.outputDir}/site ${parallelIndex}`;
      if (!existsSync(folder)) writeSite(folder);
      await use(folder);
    },
    { scope: "worker" },
  ],
  site: async ({ siteFolder }, use) => {
    const site = await serveFiles(siteFolder);
    await use(site);
    site.stop();
  },
});

export function remember(context: BrowserContext, name: string, record: object) {
  return context.addInitScript(
    ([key = "", text = ""]) => localStorage.getItem(key) ?? localStorage.setItem(key, text),
    [`mancala.${name}`, JSON.stringify(record)],
  );
}

/** Starts the game that the page remembers. */
export async function play(page: Page, address: string) {
  await page.goto(address);
  await button(page, "Play").click();
  await expect(playable(page).first()).toBeVisible();
}

export async function plyOf(page: Page) {
  await expect(playable(page).first()).toBeVisible();
  return Number(await board(page).getAttribute("data-ply"));
}

export const isKeptForOffline = (page: Page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller !== null, null, { timeout: 60_000 });

/** The games in the browser's own store. */
export function storedGames(page: Page) {
  return page.evaluate(async () => {
    const done = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open("mancala"));
    const texts: string[] = await done(database.transaction("games").objectStore("games").getAll());
    database.close();
    return texts.map((text): { id: string; moves: string } => JSON.parse(text));
  });
}
