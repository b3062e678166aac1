import type { Page } from "@playwright/test";

export const rank = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? 0;
export const ms = (value: number) => `${value.toFixed(value < 100 ? 1 : 0)} ms`;
export const row = (...cells: string[]) => console.log(`| ${cells.join(" | ")} |`);

/** Counts the frames that came over half a frame late while the action ran. */
export async function frames(page: Page, action: () => Promise<void>) {
  const gaps = await page.evaluateHandle(() => {
    const seen: number[] = [];
    const tick = (last: number) =>
      requestAnimationFrame((now) => {
        seen.push(now - last);
        tick(now);
      });
    requestAnimationFrame(tick);
    return seen;
  });
  await action();
  const seen = await gaps.jsonValue();
  return `${seen.filter((gap) => gap > 25).length} of ${seen.length}`;
}
