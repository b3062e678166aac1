import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, mkdirSync, readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { serveWith } from "./server.ts";
import { atPly, expect, openGame, pit, test } from "./table.ts";

const TARGET = fileURLToPath(new URL("../../cli/target/", import.meta.url));

test("the archive, unpacked anywhere, serves and solves in silence and writes nothing beside itself", async ({
  page,
}) => {
  const folder = test.info().outputPath("my programs");
  const home = test.info().outputPath("home");
  const [archive = "", ...others] = readdirSync(TARGET).filter((name) => name.endsWith(".zip"));
  mkdirSync(folder, { recursive: true });
  execFileSync(`${process.env.JAVA_HOME ? `${process.env.JAVA_HOME}/bin/` : ""}jar`, ["xf", TARGET + archive], {
    cwd: folder,
  });
  const root = `${folder}/${archive.replace(".zip", "")}`;
  // Java's own tool drops the modes.
  chmodSync(`${root}/bin/mancala`, 0o755);
  const files = readdirSync(root, { recursive: true });

  const env = { ...process.env, MANCALA_HOME: home };
  const solved = spawnSync("bin/mancala", ["solve", "kalah:seeds=3", "--json"], { cwd: root, env, encoding: "utf8" });
  const server = await serveWith(`${root}/bin/mancala`, home, "--port", "0");
  try {
    await openGame(page, {}, server.address);
    await pit(page, "C").click();
    await atPly(page, 1);
  } finally {
    await server.stop();
  }

  expect(others).toEqual([]);
  expect(JSON.parse(solved.stdout).margin).toBe(2);
  expect(solved.stderr + server.errors()).toBe("");
  expect(readdirSync(root, { recursive: true })).toEqual(files);
  expect(files).toEqual(
    expect.arrayContaining([
      "bin/mancala.cmd",
      "share/man/man1/mancala.1",
      "share/bash-completion/completions/mancala",
      "licenses/THIRD-PARTY.txt",
      "licenses/page/preact/LICENSE",
    ]),
  );
});
