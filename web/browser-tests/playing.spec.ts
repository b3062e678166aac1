import { atPly, box, button, caption, expect, openGame, PHONE, pit, playable, test } from "./table.ts";

test("hovering shows a move's path and what it wins, and playing it says why", async ({ page }) => {
  // The capture leaves the computer no reply, so the sentence stays.
  await openGame(page, { rules: "american", seats: ["me", "level:1"], position: "4-0-0-0-0-2-0-5-0-0-0-0-18-19-S" });

  await pit(page, "A").hover();
  await expect(caption(page)).toHaveText("Pit A: ends in your pit E, wins 5 seeds.");
  await expect(page.locator(".trail .taken")).toHaveCount(1);
  await expect(page.locator(".trail .gain")).toHaveText("+5");

  await pit(page, "A").click();
  await expect(caption(page)).toContainText("Your last seed landed in an empty pit, so you take the 5 opposite.");
});

test("a pit that cannot be played says why", async ({ page }) => {
  await openGame(page, { rules: "oware", seats: ["me", "level:1"], position: "1-0-0-0-3-1-0-0-0-0-0-0-22-21-S" });

  for (const [name, why] of Object.entries({
    A: "You must give Duckling a seed.",
    B: "That pit is empty.",
    a: "That pit is not yours.",
  })) {
    await pit(page, name).click({ force: true });
    await expect(caption(page)).toHaveText(why);
  }
});

test("undo, redo, a hint and a reload against the computer @quick", async ({ page }) => {
  await openGame(page, { rules: "oware", seats: ["me", "level:5"] });
  await pit(page, "F").click();
  await atPly(page, 2);

  await button(page, "Undo").click();
  await atPly(page, 0);
  await page.reload();
  await button(page, "Redo").click();
  await atPly(page, 2);

  await button(page, "Hint").click();
  await expect(caption(page)).toHaveText(/^Try pit [A-F]\. It /);
  await expect(page.locator(".hinted")).toHaveCount(1);

  await page.getByRole("link", { name: "Home" }).click();
  await page.getByRole("link", { name: /Oware against Panda/ }).click();
  await atPly(page, 2);
});

test("after a swap under the pie rule you sit on the other side", async ({ page }) => {
  await openGame(page, {
    rules: "kalah:pie=on",
    seats: ["level:1", "me"],
    position: "4-4-0-5-5-0-5-5-5-5-4-4-2-0-N;pie=open",
  });

  await button(page, "Swap sides").click();

  await expect(pit(page, "A")).toHaveAccessibleName(/^Your pit 1/);
  await expect(playable(page).first()).toBeVisible();
});

test("conquest names the round and hands over a pit", async ({ page }) => {
  await openGame(page, { rules: "nam-nam:rounds=conquest", position: "0-0-0-0-0-1-3-0-2-2-0-0-20-20-S" });

  await pit(page, "F").click();

  await expect(page.getByRole("heading", { level: 1 })).toContainText("Round 2");
  await expect(pit(page, "a")).toHaveAccessibleName("Player 1’s pit 7, 4 seeds");
  await expect(page.locator(".pebble")).toHaveCount(48);
});

test("traditional counting hides the other side's numbers, and clockwise mirrors the board", async ({ page }) => {
  await openGame(page, { seats: ["me", "level:1"], position: "4-0-0-0-0-2-1-5-1-1-1-1-16-16-S" });
  await page.getByRole("link", { name: "Settings" }).click();
  await page.getByRole("checkbox", { name: /Traditional/ }).check();
  await page.getByRole("checkbox", { name: /clockwise/ }).check();
  await button(page, "Back").click();

  await expect(page.locator(".board .count")).toHaveCount(7);
  await expect(pit(page, "b")).toHaveAccessibleName("Duckling’s pit 2, a handful of seeds");
  await expect(pit(page, "A")).toHaveAccessibleName("Your pit 1, 4 seeds");
  expect((await box(pit(page, "A"))).x).toBeGreaterThan((await box(pit(page, "F"))).x);
});

test("under traditional counting neither a hint nor a caption gives a count away", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("mancala.settings", '{"traditional": true}'));
  await openGame(page, { seats: ["me", "level:1"], position: "4-0-0-0-0-2-1-5-1-1-1-1-16-16-S" });
  await button(page, "Hint").click();
  await expect(caption(page)).toHaveText(/^Try this: Pit [AF]\.$/);
  await expect(page.locator(".trail")).toHaveCount(0);

  await pit(page, "A").click();
  await expect(caption(page)).toContainText("Duckling chose pit");
  await expect(caption(page)).not.toContainText(/\d/);
  await expect(page.getByRole("status")).not.toContainText(/\d/);
});

test("taps meant to hurry the last move do not start another game", async ({ page }) => {
  await page.clock.install();
  await openGame(page, { position: "0-0-0-0-0-1-0-2-3-0-2-4-18-18-S" });
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
  await pit(page, "F").click();
  const { x, y } = await box(button(page, "One more game"));
  let rematches = 0;
  page.on("request", (request) => request.url().endsWith("/rematch") && rematches++);
  for (let tap = 0; tap < 5; tap++) {
    await page.mouse.click(x + 30, y + 20);
    await page.clock.runFor(300);
  }

  await expect(page.locator(".result")).toContainText("Player 1 ran out of seeds. Leftover seeds: 11 to Player 2.");
  expect(rematches).toBe(0);
});

test.describe("with motion", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  test("pebbles drop one by one, each with a clack, and keep their colours", async ({ page }) => {
    await page.addInitScript(() => {
      const start = OscillatorNode.prototype.start;
      OscillatorNode.prototype.start = function (when) {
        document.body.dataset.notes = String(Number(document.body.dataset.notes ?? 0) + 1);
        start.call(this, when);
      };
    });
    await openGame(page, {});
    const colours = () => page.locator(".pebble use").evaluateAll((all) => all.map((use) => use.getAttribute("href")));
    const before = await colours();
    const stages = await page.evaluateHandle(() => {
      const seen = new Set<string>();
      const counts = () => [...document.querySelectorAll(".count")].slice(0, 5).map((count) => count.textContent);
      new MutationObserver(() => seen.add(counts().join(""))).observe(document.body, {
        subtree: true,
        characterData: true,
      });
      return seen;
    });

    await pit(page, "A").click();
    await atPly(page, 1);

    expect(await stages.evaluate((seen) => [...seen].filter((stage) => stage !== "44444"))).toEqual([
      "04444",
      "05444",
      "05544",
      "05554",
      "05555",
    ]);
    expect(await colours()).toEqual(before);
    expect(Number(await page.locator("body").getAttribute("data-notes"))).toBeGreaterThanOrEqual(4);
  });

  test("on a clock, a long move is shown within a second", async ({ page }) => {
    await page.clock.install();
    await openGame(page, { rules: "congkak", clock: { seconds: 60 } });
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
    await Promise.all([page.waitForResponse("**/moves"), pit(page, "D").click()]);
    await expect(page.locator(".pebbles")).not.toHaveAttribute("style", /--travel: 0ms/);

    await page.clock.runFor(1000);

    await atPly(page, 1);
  });

  test.describe("on a phone", () => {
    test.use({ ...PHONE, viewport: { width: 780, height: 390 } });

    test("turning upright after a move does not shrink the page", async ({ page }) => {
      await openGame(page, {});
      await pit(page, "A").tap();
      await atPly(page, 1);
      const widths = await page.evaluateHandle(() => {
        const seen = new Set<number>();
        const note = () =>
          requestAnimationFrame(note) && screen.width < 400 && seen.add(document.documentElement.scrollWidth);
        note();
        return seen;
      });
      await page.setViewportSize({ width: 390, height: 780 });
      await pit(page, "a").tap();
      await atPly(page, 2);

      expect(await widths.evaluate((seen) => [...seen])).toEqual([390]);
      expect(await page.evaluate(() => visualViewport?.scale)).toBe(1);
    });
  });

  test("a tap skips to the end of an endless move", async ({ page }) => {
    await page.clock.install();
    await openGame(page, { rules: "nam-nam", position: "3-1-0-2-1-0-2-1-0-1-0-1-16-20-S" });
    // With time stopped, only the tap can end the move. A longer leap would look like a dead socket.
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
    await pit(page, "A").click();
    await expect(page.locator(".chosen")).toBeVisible();

    await page.locator(".table").click({ position: { x: 60, y: 250 } });

    await atPly(page, 1);
    await expect(caption(page)).toContainText("1,000 laps");
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("pressing and holding previews a move without playing it", async ({ page }) => {
    await openGame(page, {});
    const { x, y } = await box(pit(page, "C"));
    const touch = await page.context().newCDPSession(page);

    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 20, y: y + 20 }] });
    await expect(caption(page)).toHaveText("Pit C: ends in your store.");
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });

    await pit(page, "A").tap();
    await expect(caption(page)).toHaveText("Player 1 sowed 4 seeds from pit A.");
  });

  test("the pits of the longest board are never under 24 px", async ({ page }) => {
    await openGame(page, { rules: "kalah:pits=12,seeds=12" });

    expect((await box(pit(page, "L"))).height).toBeGreaterThanOrEqual(24);
    await expect(page.locator(".pebble")).toHaveCount(288);
  });
});
