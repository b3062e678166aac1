import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { play, plyOf, remember, storedGames, test } from "./device.ts";
import { atPly, button, caption, expect, pit } from "./table.ts";

const kept = (name: string) => readFileSync(new URL(`kept/${name}`, import.meta.url));
const movesStored = async (page: Page) => (await storedGames(page)).map(({ moves }) => moves);

async function load(page: Page, buffer: Buffer) {
  await page.locator("input[type=file]").setInputFiles({ name: "games.json", mimeType: "application/json", buffer });
}

test.describe("two people at one screen", () => {
  test.beforeEach(({ context }) => remember(context, "setup", { level: 0 }));

  test("two tabs follow each other, and of two moves at once one is made", async ({ page, context, site }) => {
    await play(page, site.address);
    const other = await context.newPage();
    await other.goto(page.url());
    await pit(other, "C").click();
    await atPly(page, 1);
    await atPly(other, 1);

    const at = Date.now() + 500;
    const tapAt = (tab: Page, name: string) =>
      pit(tab, name).evaluate((hole: HTMLElement, time) => void setTimeout(() => hole.click(), time - Date.now()), at);
    await Promise.all([tapAt(page, "A"), tapAt(other, "F")]);

    await atPly(page, 2);
    await atPly(other, 2);
    expect(await movesStored(page)).toEqual([expect.stringMatching(/^C [AF]$/)]);
    await expect(pit(other, "F")).toHaveAttribute(
      "aria-label",
      (await pit(page, "F").getAttribute("aria-label")) ?? "",
    );
  });

  test("a full store says so, shows no move that it lacks, and goes on once there is room", async ({ page, site }) => {
    await play(page, site.address);
    await pit(page, "C").click();
    await atPly(page, 1);
    const put = await page.evaluateHandle(() => {
      const usual = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("", "QuotaExceededError");
      };
      return usual;
    });

    await pit(page, "F").click();
    await expect(caption(page)).toContainText("This device is full");
    expect([await plyOf(page), await movesStored(page)]).toEqual([1, ["C"]]);

    await put.evaluate((usual) => Object.assign(IDBObjectStore.prototype, { put: usual }) && null);
    await pit(page, "F").click();
    await atPly(page, 2);
  });

  test("a crashed worker is replaced, and one that keeps crashing is owned up to", async ({ page, site }) => {
    const crash = () => Object.assign(self, { onmessage: () => JSON.parse("") }) && null;
    await play(page, site.address);
    await page.workers()[0]?.evaluate(crash);
    await pit(page, "C").click();
    await atPly(page, 1);

    await page.evaluate(() => {
      const usual = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (this: Worker, ...[message, ports]: [object, Transferable[]]) {
        if ("call" in message) this.dispatchEvent(new ErrorEvent("error"));
        else usual.call(this, message, ports as StructuredSerializeOptions);
      } as typeof usual;
    });
    await pit(page, "F").click();

    await expect(caption(page)).toContainText("Every move that you saw is saved");
    await page.reload();
    await atPly(page, 1);
  });

  test("the browser is asked to keep the games", async ({ page, site }) => {
    await page.addInitScript(() => {
      navigator.storage.persist = async () => Boolean(Object.assign(document.body.dataset, { asked: "yes" }));
    });

    await play(page, site.address);

    await expect(page.locator("body")).toHaveAttribute("data-asked", "yes");
  });

  test("games and progress go to another device in one file", async ({ page, browser, site }) => {
    await page.goto(`${site.address}#/learn/chains`);
    await pit(page, "F").click();
    await expect(page.getByRole("button", { name: /^Next/ })).toBeVisible();
    await play(page, site.address);
    await pit(page, "C").click();
    await atPly(page, 1);
    await page.getByRole("link", { name: "Settings" }).click();
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save to a file").click()]);
    const file = readFileSync(await download.path());

    const other = await browser.newPage();
    await other.goto(`${site.address}#/settings`);
    await load(other, file.subarray(0, -10));
    await expect(other.getByRole("alert")).toContainText("part of it is missing");
    for (const saved of [file, Buffer.concat([Buffer.from("\ufeff"), file])]) {
      await load(other, saved);
      await expect(other.getByText("Loaded the progress and 1 game.")).toBeVisible();
    }

    await other.goto(`${site.address}#/learn`);
    await expect(other.getByRole("link", { name: /, done/ })).toHaveCount(1);
    await other.goto(`${site.address}#/my-games`);
    await other.locator(".game-list a.opening").click();
    await atPly(other, 1);
    await other.close();
  });
});

test("a tab that is closed while the computer thinks loses nothing", async ({ page, context, site }) => {
  await remember(context, "setup", { rules: "oware", level: 10 });
  await play(page, site.address);
  const game = page.url();
  await pit(page, "F").click();
  await expect(page.locator(".board:not([data-ply='0'])")).toBeVisible();

  await page.close();
  const again = await context.newPage();
  await again.goto(game);

  await atPly(again, 2);
  expect(await movesStored(again)).toEqual([expect.stringMatching(/^F [a-f]$/)]);
});

test("a forbidden store says so, and lessons still work", async ({ page, site }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await page.goto(site.address);

  await button(page, "Play").click();

  await expect(page.getByRole("alert")).toContainText("does not let Mancala save games");
  await page.goto(`${site.address}#/learn/chains`);
  await pit(page, "F").click();
  await expect(page.getByRole("button", { name: /^Next/ })).toBeVisible();
});

// Never make these files again: add one for each new version.
test.describe("version 1 opens whole", () => {
  async function expectKeptGames(page: Page, address: string) {
    await page.goto(`${address}#/my-games`);
    const games = page.locator(".game-list a.opening");
    await expect(games).toHaveText([
      /^Oware against Cat/,
      /^Bao la Kiswahili at this screen/,
      /^Kalah against Bunny Bunny wins Dec/,
    ]);
    await games.nth(1).click();
    await atPly(page, 2);
    await expect(page.locator(".players")).toContainText("Été");
    await button(page, "Redo").click();
    await atPly(page, 3);
  }

  test("of the browser's store", async ({ page, site }) => {
    await page.goto(`${site.address}icon.svg`);
    await page.evaluate(
      (games: Record<string, string>) =>
        new Promise((resolve) => {
          const opening = indexedDB.open("mancala", 1);
          opening.onupgradeneeded = () => {
            const store = opening.result.createObjectStore("games");
            for (const [id, text] of Object.entries(games)) store.put(text, id);
          };
          opening.onsuccess = () => resolve(opening.result.close());
        }),
      JSON.parse(String(kept("games-1.json"))),
    );

    await expectKeptGames(page, site.address);
  });

  test("of the file", async ({ page, site }) => {
    await page.goto(`${site.address}#/settings`);
    await load(page, kept("backup-1.json"));
    await expect(page.getByText("Loaded the progress and 3 games.")).toBeVisible();

    await expectKeptGames(page, site.address);
    await page.goto(`${site.address}#/puzzles`);
    await expect(page.getByText("Solved in a row: 1. Your best: 4.")).toBeVisible();
  });
});
