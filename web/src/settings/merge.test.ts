import { expect, test } from "vitest";
import { merge } from "./merge.ts";

test("progress is joined, and what is here wins a difference", () => {
  const here = { solved: { a: true }, streak: 1, best: 2 };
  const loaded = { solved: { b: true }, streak: 5, best: 7, name: "Ama" };

  expect(merge(here, loaded)).toEqual({ solved: { a: true, b: true }, streak: 1, best: 7, name: "Ama" });
  expect(merge(undefined, loaded)).toEqual(loaded);
  expect(merge(here, { solved: 3, best: "9" })).toEqual(here);
});
