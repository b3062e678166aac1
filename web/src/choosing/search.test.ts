import { expect, test } from "vitest";
import { search } from "./search.ts";

const GAMES = [
  { name: "First", otherNames: ["Awélé"], origin: "Turkey", region: "Asia, Europe" },
  { name: "La’b Turk", otherNames: [], origin: "Syria", region: "Asia" },
];

test.each([
  ["AWELE", ["First"]],
  ["lab t", ["La’b Turk"]],
  ["turk", ["La’b Turk", "First"]],
  ["", ["First", "La’b Turk"]],
  ["chess", []],
  ["europe", ["First"]],
  ["шахматы", []],
  ["?", []],
])("%s", (query, names) => {
  expect(search(GAMES, query).map(({ name }) => name)).toEqual(names);
});
