import { expect, test } from "vitest";
import { HAND, NOWHERE } from "../server/types.ts";
import { carry, deal, rearrange } from "./heaps.ts";

test("the same pebbles that are lifted are dropped", () => {
  const lifted = carry(deal([2, 1]), { kind: "lift", from: 0, to: HAND, seeds: 2 });
  const dropped = carry(lifted, { kind: "drop", from: HAND, to: 1, seeds: 1 });

  expect(dropped).toEqual({ holes: [[], [2, 1]], hand: [0], over: 0 });
});

test("rearranging leaves in place every pebble that can stay", () => {
  expect(rearrange(deal([3, 1, 0]), [1, 2, 1]).holes).toEqual([[0], [3, 2], [1]]);
});

test("pebbles from off the board are new ones", () => {
  expect(carry(deal([2]), { kind: "refill", from: NOWHERE, to: 0, seeds: 2 }).holes).toEqual([[0, 1, 2, 3]]);
});
