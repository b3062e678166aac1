import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const entries = readdirSync("src", { recursive: true, withFileTypes: true });

/** The other folders that a folder's files import from. */
function importsOf(folder: string): string[] {
  return entries
    .filter((entry) => entry.isFile() && entry.parentPath.endsWith(folder))
    .flatMap((file) => readFileSync(`${file.parentPath}/${file.name}`, "utf8").match(/(?<="\.\.\/)\w+(?=\/)/g) ?? []);
}

test("no folders form a cycle", () => {
  const folders = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  const left = new Map(folders.map((folder) => [folder, importsOf(folder)]));
  expect(left.get("playing")).toContain("table");

  // Each round takes away the folders that import from none of those left. A cycle stays.
  for (const _ of folders) {
    for (const [folder, imports] of left) if (!imports.some((other) => left.has(other))) left.delete(folder);
  }

  expect([...left.keys()]).toEqual([]);
});
