import { atPly, caption, expect, expectAccessible, openGame, PHONE, pit, test } from "./table.ts";

for (const [locale, language, play, sown, rules, game] of [
  ["fr-CA", "fr", "Jouer", /graines/, /grenier/, /partie/],
  ["es-MX", "es", "Jugar", /semillas/, /granero/, /partida/],
  ["de-DE", "en", "Play", /seeds/, /store/, /game/],
] as const) {
  test.describe(`a browser in ${locale}`, () => {
    test.use({ ...PHONE, locale });

    test(`gets the page, the narration, the rules and the lessons in ${language}`, async ({ page }) => {
      await page.goto("/");
      await expect(page.getByRole("button", { name: play, exact: true })).toBeVisible();
      await expect(page.locator("html")).toHaveAttribute("lang", language);

      await openGame(page, { rules: "oware" });
      await pit(page, "A").tap();
      await atPly(page, 1);
      await expect(caption(page)).toContainText(sown);
      const controls = page.locator(".controls > .pill");
      await expect(controls).toHaveCount(3);
      for (const control of await controls.all()) {
        await expect(control).toBeInViewport({ ratio: 1 });
      }

      for (const address of ["/rules/kalah", "/learn/store"]) {
        await page.goto(address);
        await expect(page.getByRole("main")).toContainText(rules);
      }
      await expectAccessible(page);

      const refusal = await page.request.get("/api/games/none", { headers: { "Accept-Language": locale } });
      expect((await refusal.json()).detail).toMatch(game);
    });
  });
}
