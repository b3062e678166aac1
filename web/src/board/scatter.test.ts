import { expect, test } from "vitest";
import type { Spot } from "./geometry.ts";
import { restingPlace } from "./scatter.ts";

const RADIUS = 11.5;
const pit = (index: number) => ({ x: 0, y: 0, width: 100, height: 100, hole: { index } }) as Spot;
const heap = (index: number, size: number) =>
  Array.from({ length: size }, (_, nth) => restingPlace(pit(index), RADIUS, nth));

test("five pebbles can be counted in any pit: none hides another", () => {
  for (let index = 0; index < 32; index++) {
    const places = heap(index, 5);
    const gaps = places.flatMap((a, i) => places.slice(0, i).map((b) => Math.hypot(a.x - b.x, a.y - b.y)));
    expect(Math.min(...gaps)).toBeGreaterThan(1.8 * RADIUS);
  }
});

test("even a thousand pebbles stay in their pit", () => {
  expect(Math.max(...heap(0, 1000).map(({ x, y }) => Math.hypot(x, y)))).toBeLessThan(50 - RADIUS);
});
