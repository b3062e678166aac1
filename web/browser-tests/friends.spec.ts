import type { Browser, Page } from "@playwright/test";
import { atPly, board, button, caption, expect, expectAccessible, PHONE, pit, test } from "./table.ts";

const players = (page: Page) => page.getByRole("list", { name: "Players" });

async function visit(browser: Browser, link: string) {
  const page = await (await browser.newContext({ ...PHONE, reducedMotion: "reduce" })).newPage();
  await page.goto(link);
  return page;
}

// The guests' browsers would otherwise stay connected through every later test.
test.afterEach(({ browser, context }) =>
  Promise.all(browser.contexts().map((other) => other === context || other.close())),
);

async function invite(page: Page, clock = "None") {
  await page.goto("/");
  await page.getByRole("link", { name: "Invite a friend" }).click();
  await page.getByLabel("Your nickname").fill("<i>Gran</i>");
  await page.getByLabel("Clock").selectOption({ label: clock });
  await button(page, "Get the link").click();
  return page.getByLabel("Link", { exact: true }).inputValue();
}

test("two players and a watcher, one of whom goes offline and comes back", async ({ page, browser }) => {
  const link = await invite(page, "10 min + 5 s");
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await expect(page.getByRole("dialog")).toContainText("only on this computer");
  await expectAccessible(page);

  // A preview fetches the page and runs nothing.
  await fetch(link);
  const friend = await visit(browser, link);
  await expect(caption(page)).toContainText("Player 2 has joined.");
  await expect(players(friend)).toContainText("<i>Gran</i>");
  const watcher = await visit(browser, link);
  await expect(caption(watcher)).toContainText("you can watch");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("1 watching");
  await expect(button(page, "Hint")).toHaveCount(0);

  await friend.context().setOffline(true);
  await expect(caption(friend)).toContainText("connection was lost");
  await expect(players(page).getByRole("img", { name: "Not connected" })).toBeVisible();
  await pit(page, "C").click();
  await atPly(page, 1);
  await pit(page, "F").click();
  await atPly(watcher, 2);
  await expect(board(friend)).toHaveAttribute("data-ply", "0");

  await friend.context().setOffline(false);
  await atPly(friend, 2);
  await pit(friend, "a").tap();
  await atPly(page, 3);
  await expect(players(page).getByRole("img", { name: "Connected", exact: true })).toBeVisible();
  await expect(page.getByRole("timer").first()).toHaveText(/^9:/);

  await button(friend, "Say").tap();
  await button(friend, "Nice move!").tap();
  await expect(players(watcher)).toContainText("Nice move!");
  await button(friend, "Ask or resign").tap();
  await button(friend, "Ask to take back my move").tap();
  await expect(page.getByRole("alert")).toContainText("asks to take back");
  await expectAccessible(page);
  await button(page, "Yes").click();
  await atPly(watcher, 2);

  await button(page, "Ask or resign").click();
  await button(page, "Resign").click();
  await button(page, "Resign").click();
  await expect(friend.locator(".result")).toContainText("You win!");
  await button(friend, "One more game").tap();
  await button(page, "Join the rematch").click();
  await pit(friend, "A").tap();
  await atPly(page, 1);
});

test("a lost reply, a double tap and a second tab all end at the server's position", async ({ page, browser }) => {
  const friend = await visit(browser, await invite(page));
  await expect(caption(page)).toContainText("has joined");
  const tab = await page.context().newPage();
  await tab.routeWebSocket(/live/, () => {});
  await tab.goto(page.url());
  await atPly(tab, 0);

  await page.route(
    "**/moves",
    async (route) => {
      await route.fetch();
      await route.abort();
    },
    { times: 1 },
  );
  await pit(page, "A").dblclick();
  await atPly(page, 1);
  await atPly(friend, 1);

  // This tab has heard nothing, and offers a move in a position that has gone.
  await pit(tab, "B").click();
  await atPly(tab, 1);
  await expect(pit(tab, "A")).toHaveAccessibleName(/0 seeds/);
  await expect(pit(tab, "B")).toHaveAccessibleName(/5 seeds/);
});

test("your games are listed, carried to another device, exported and deleted", async ({ page, browser }) => {
  const friend = await visit(browser, await invite(page));
  await button(friend, "Ask or resign").tap();
  await button(friend, "Offer a draw").tap();
  await button(page, "Yes").click();
  await expect(page.locator(".result")).toContainText("agreed on a draw");

  await page.goto("/my-games");
  await button(page, "Play on another device").click();
  const phone = await visit(browser, await page.getByLabel("Link", { exact: true }).inputValue());
  await button(phone, "It is my link").tap();

  await expect(phone.getByRole("link", { name: /^Review/ })).toBeVisible();
  await expectAccessible(phone);
  const [download] = await Promise.all([
    phone.waitForEvent("download"),
    phone.getByRole("link", { name: /^Download/ }).tap(),
  ]);
  expect(download.suggestedFilename()).toBe("kalah.ogn");
  phone.once("dialog", (dialog) => dialog.accept());
  await phone.getByRole("button", { name: /^Delete/ }).tap();
  await expect(phone.getByText("You have no games yet.")).toBeVisible();
});
