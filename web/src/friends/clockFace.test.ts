import { expect, test } from "vitest";
import { clockFace } from "./clockFace.ts";

test("a clock shows zero only when the time has gone", () => {
  expect([-5, 0, 1, 59_001, 3_723_000].map(clockFace)).toEqual(["0:00", "0:00", "0:01", "1:00", "1:02:03"]);
});
