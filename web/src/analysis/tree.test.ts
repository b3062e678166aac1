import { expect, test } from "vitest";
import { continuation, grow, isOnMainLine, lineOf, makeMainLine, movesTo, plainLine, prune, treeOf } from "./tree.ts";

const entry = (move, more = {}) => ({ move, glyph: "", comment: "", variations: [], ...more });
const inner = { comment: "", entries: [entry("b")] };
const variation = { comment: "Or", entries: [entry("A", { glyph: "?" }), entry("a", { variations: [inner] })] };
const line = { comment: "A game", entries: [entry("C"), entry("F", { comment: "Usual", variations: [variation] })] };

test("nested variations, glyphs and comments come back as they went in", () => {
  expect(lineOf(treeOf(line))).toEqual(line);
});

test("a variation becomes the main line with its words", () => {
  const root = treeOf(line);
  const deepest = root.children[0].children[1].children[1];
  expect(isOnMainLine(deepest)).toBe(false);

  makeMainLine(deepest);

  expect(continuation(root).map(({ move }) => move)).toEqual(movesTo(deepest));
  expect(lineOf(root).entries[0].comment).toBe("Or");
  expect(lineOf(root).entries[1].variations[0].entries[0].comment).toBe("Usual");
});

test("when the main line is cut, its first variation takes over", () => {
  const root = treeOf(plainLine(["C", "F"]));
  grow(root, "A");

  prune(root.children[0]);

  expect(lineOf(root)).toEqual(plainLine(["A"]));
});
