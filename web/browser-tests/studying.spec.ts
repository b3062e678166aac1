import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  atPly,
  board,
  button,
  caption,
  expect,
  expectAccessible,
  openGame,
  PHONE,
  pit,
  playToTheEnd,
  test,
} from "./table.ts";

const coach = (page: Page) => page.locator(".coach");
const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });

async function downloaded(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path());
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a lesson corrects kindly, points, and is remembered", async ({ page }) => {
    await page.goto("/learn/extra-turn");
    await pit(page, "D").tap();
    await button(page, "Next").tap();
    await expect(coach(page)).toContainText("Now find the pit");
    await page.reload();
    await expect(coach(page)).toContainText("Now find the pit");
    await expect(page.locator(".pointer")).toBeVisible();

    await pit(page, "A").tap();
    await expect(coach(page)).toContainText("The very last seed must land in your store.");
    await expect(board(page)).toHaveAttribute("data-ply", "0");
    await expectAccessible(page);
    await pit(page, "B").tap();
    await expect(button(page, "Next: The usual opening")).toBeVisible();

    await page.goto("/learn");
    await expect(link(page, /The extra turn\s*, done/)).toBeVisible();
    await expectAccessible(page);
  });

  test("a puzzle adds to the streak, and a wrong move ends it", async ({ page }) => {
    const puzzles = await (await page.request.get("/api/puzzles")).json();
    const puzzle = puzzles.find(({ solution }: { solution: string[] }) => /^[A-F][a-f][A-F]$/.test(solution.join("")));
    await page.goto(`/puzzles/${puzzle.id}`);

    for (const ply of [1, 3]) {
      await atPly(page, ply);
      await pit(page, puzzle.solution[ply - 1]).tap();
    }
    await expect(coach(page)).toContainText("Solved!");
    await expect(page.getByText("Streak 1")).toBeVisible();
    await expectAccessible(page);

    await button(page, "Next puzzle").tap();
    await atPly(page, 1);
    const next = puzzles.find(({ id }: { id: string }) => page.url().endsWith(id));
    await page.locator(`.playable:not([data-pit="${next.solution[0]}"])`).first().tap();
    await expect(coach(page)).toContainText("Try another.");
    await link(page, "All puzzles").tap();
    await expect(page.getByText("Solved in a row: 0. Your best: 1.")).toBeVisible();
    await expect(link(page, /Puzzle of the day/)).toBeVisible();
    await expectAccessible(page);
  });
});

test("the last lesson, taken by keyboard, leads into a game at level 1", async ({ page }) => {
  await page.goto("/learn/ending");
  await atPly(page, 0);
  await page.keyboard.press("6");
  await expect(button(page, "Next")).toBeFocused();
  await page.keyboard.press("Enter");
  await atPly(page, 0);
  await page.keyboard.press("1");
  await expect(page.getByRole("status")).toContainText("You win, 26 to 22!");
  await expect(button(page, "Now play a game")).toBeFocused();
  await page.keyboard.press("Enter");

  await expect(page.getByRole("list", { name: "Players" })).toContainText("Duckling");
});

test("a finished game is reviewed in one tap, and a mistake tried again", async ({ page }) => {
  await openGame(page, { position: "1-0-0-1-0-0-1-0-0-0-9-0-13-23-S" });
  await playToTheEnd(page, (pits) => pits.last().click());
  await link(page, "Review the game").click();

  const blunder = page.locator(".faults > li").first();
  await expect(blunder).toContainText(/This cost \d+ seeds and turned a win into a loss.*Better was pit A/);
  await expect(page.getByRole("list", { name: "Accuracy" })).toContainText("%");
  await expectAccessible(page);

  await blunder.getByRole("button", { name: "Try it again" }).click();
  await atPly(page, 0);
  await expect(blunder).not.toContainText("Better was");
  await pit(page, "A").click();
  await expect(caption(page)).toContainText("That is the best move.");
});

test("an analysis and a review say when they wait, and a review when it was cut short", async ({ page }) => {
  let tell = (_: object) => {};
  await page.routeWebSocket(/api.(analysis|review)/, (socket) => {
    tell = (news) => socket.send(JSON.stringify(news));
    socket.onMessage(() => tell({ waiting: true, depth: 0, nodes: 0, moves: [], done: false }));
  });
  for (const screen of ["analysis", "review"]) {
    await page.goto(`/${screen}?rules=kalah&moves=C+F`);
    await expect(page.getByText("Waiting for the engine")).toBeVisible();
  }

  tell({ accuracy: [null, null], unreviewed: 2, done: true });

  await expect(page.getByText("Time ran out before the review reached the first 2 moves.")).toBeVisible();
  await expect(page.getByText(/Waiting for the engine|Nobody made a mistake/)).toHaveCount(0);
});

test("an imported game keeps its variation and gains another, with markup shown as text", async ({ page }) => {
  const record = '[Variant "Oware"]\r\n[South "<i>é</i>"]\r\n\r\n1. F { <b>bold</b> } f (1... a 2. A) 2. C *\r\n';
  await page.goto("/analysis");
  await button(page, "Open").click();
  await expectAccessible(page);
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "club.ogn", mimeType: "text/plain", buffer: Buffer.from(record, "latin1") });
  await expect(page.locator(".moves")).toContainText("<b>bold</b>");
  await expect(page.locator(".players")).toContainText("<i>é</i>");

  await page.keyboard.press("ArrowRight");
  await atPly(page, 1);
  await pit(page, "b").click();
  await atPly(page, 2);
  await page.getByLabel("Comment").fill("Mine, 1 2 3");
  await expect(page.locator(".pit-value")).toHaveCount(5);
  await expectAccessible(page);
  await page.reload();
  await button(page, "Save or share").click();

  const exported = String(await downloaded(page, "Download record")).replaceAll("\n", " ");
  expect(exported).toContain('[South "<i>é</i>"]');
  expect(exported).toMatch(/F \{ <b>bold<\/b> \}.* f \(.*a 2\. A ?\) \(.*b \{ Mine, 1 2 3 \} ?\) 2\. C/);
  expect((await downloaded(page, "Download picture")).subarray(1, 4).toString()).toBe("PNG");
});

test("a position is set up by hand, proven, and passed on in a link @quick", async ({ page, context }) => {
  await page.goto("/analysis?rules=kalah");
  await button(page, "Set up").click();
  await button(page, "Empty").click();
  for (const name of ["A", "E", "e", "e", "a"]) await pit(page, name).click();
  await expectAccessible(page);
  await button(page, "Done").click();
  await expect(page.locator(".best-lines .proven")).toHaveCount(2);

  await button(page, "Save or share").click();
  const other = await context.newPage();
  await other.goto(await page.getByLabel("Link", { exact: true }).inputValue());

  await expect(pit(other, "e")).toHaveAccessibleName(/2 seeds/);
  await expect(other.locator(".pebble")).toHaveCount(5);
});

test("the pages to read and print are accessible", async ({ page }) => {
  for (const [address, words] of [
    ["/story", "How to play Sungka"],
    ["/make", "egg carton"],
    ["/print/bao", "How to play Bao"],
  ] as const) {
    await page.goto(address);
    await expect(page.getByText(words).first()).toBeVisible();
    await expectAccessible(page);
  }
});
