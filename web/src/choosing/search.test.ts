import { expect, test } from "vitest";
import { search } from "./search.ts";

const GAMES = [
  { name: "First", otherNames: ["Awélé"], origin: "Turkey" },
  { name: "La’b Turk", otherNames: [], origin: "Syria" },
];

test.each([
  ["AWELE", ["First"]],
  ["lab t", ["La’b Turk"]],
  ["turk", ["La’b Turk", "First"]],
  ["", ["First", "La’b Turk"]],
  ["chess", []],
])("%s", (query, names) => {
  expect(search(GAMES, query).map(({ name }) => name)).toEqual(names);
});
