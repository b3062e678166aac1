import type { Page } from "@playwright/test";
import { isKeptForOffline, play, plyOf, remember, storedGames, test } from "./device.ts";
import { serve } from "./server.ts";
import { atPly, ELSEWHERE, expect, openGame, pit } from "./table.ts";

const fromElsewhere = (address: string) => address.replace("127.0.0.1", ELSEWHERE);
const onServer = (page: Page) =>
  page.evaluate(async () => (await (await fetch("/api/games")).json()).map(({ moves }: { moves: string[] }) => moves));

test("a pupil's game costs the server nothing, and outlasts it", async ({ page }) => {
  const home = test.info().outputPath("home");
  const first = await serve(home, "--port", "0");
  await first.stop();
  const server = await serve(home, "--port", new URL(first.address).port, "--url", fromElsewhere(first.address));
  const asked = new Set<string>();
  page.on(
    "request",
    (request) => request.url().includes("/api/") && asked.add(`${request.method()} ${new URL(request.url()).pathname}`),
  );
  page.on("websocket", (socket) => asked.add(socket.url()));
  try {
    await play(page, fromElsewhere(server.address));
    await pit(page, "A").click();
    await expect.poll(() => plyOf(page)).toBeGreaterThan(1);
    expect([...asked]).toEqual(["GET /api/games"]);
  } finally {
    await server.stop();
  }

  const ply = await plyOf(page);
  await pit(page, "F").click();
  await expect.poll(() => plyOf(page)).toBeGreaterThan(ply + 1);
});

test("a server on this machine keeps the games until a setting says otherwise, and both kinds are one list", async ({
  page,
}) => {
  await play(page, "/");
  await page.getByRole("link", { name: "Settings" }).click();
  await page.getByRole("checkbox", { name: /^Play on this device/ }).check();
  await play(page, "/");
  await pit(page, "C").click();
  await atPly(page, 1);
  const game = page.url();
  expect([await onServer(page), (await storedGames(page)).length]).toEqual([[[]], 1]);

  await page.goto("/my-games");
  await expect(page.locator(".game-list > li")).toHaveText([/On this device/, /^(?!.*On this device)/]);
  page.once("dialog", (dialog) => dialog.accept());
  await page.getByRole("button", { name: /^Move .* to the server/ }).click();

  await expect(page.getByText("On this device")).toHaveCount(0);
  await expect.poll(() => onServer(page)).toContainEqual(["C"]);
  expect(await storedGames(page)).toEqual([]);
  await page.goto(game);
  await atPly(page, 1);
});

test.describe("set to play on the device", () => {
  test.beforeEach(({ context }) => remember(context, "hosting", { host: "device" }));

  test("a game that is on the server goes on there", async ({ page }) => {
    await openGame(page, {});
    await pit(page, "C").click();
    await atPly(page, 1);

    expect(await onServer(page)).toEqual([["C"]]);
  });

  test("a served page opens with no network", async ({ page, context }) => {
    await play(page, "/");
    await isKeptForOffline(page);
    await context.setOffline(true);

    await page.reload();
    await pit(page, "A").click();

    await expect.poll(() => plyOf(page)).toBeGreaterThan(1);
  });

  test("a browser that cannot run the module uses the server", async ({ page }) => {
    await page.route("**/*.wasm", (route) => route.fulfill({ body: "Nothing that it knows" }));

    await play(page, "/");
    await pit(page, "C").click();
    await atPly(page, 1);

    expect(await onServer(page)).toEqual([["C"]]);
  });
});
