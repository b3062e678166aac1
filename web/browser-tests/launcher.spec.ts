import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { LAUNCHER, serve } from "./server.ts";
import { atPly, caption, expect, openGame, pit, test } from "./table.ts";

test("the launcher works through a link, from anywhere, in any locale, and prints only the command's output", () => {
  const folder = test.info().outputPath("a folder");
  mkdirSync(folder, { recursive: true });
  symlinkSync(LAUNCHER, `${folder}/link`);

  const run = spawnSync("./link", ["show", "Awélé", "--json"], {
    cwd: folder,
    env: { ...process.env, LC_ALL: "C" },
    encoding: "utf8",
  });

  expect(run.stderr).toBe("");
  expect(JSON.parse(run.stdout).rules).toMatch(/^oware:/);
});

test("the launcher names a missing Java", () => {
  const run = spawnSync(LAUNCHER, ["list"], { env: { ...process.env, JAVA_HOME: "/nowhere" }, encoding: "utf8" });

  expect(run.status).toBe(1);
  expect(run.stderr).toContain("Java 17 or newer is needed");
});

test("with the default port taken it takes another, and an open game outlives being killed", async ({ page }) => {
  const home = test.info().outputPath("home");
  // If this cannot listen, something else has the port, which does as well.
  const squatter = createServer().listen(8080, "127.0.0.1");
  await once(squatter, "listening").catch(() => {});
  let server = await serve(home).finally(() => squatter.close());
  try {
    const { port } = new URL(server.address);
    await expect.poll(server.errors).toBe(`Port 8080 is taken, so this is on ${port}.\n`);
    await openGame(page, {}, server.address);
    await pit(page, "C").click();
    await atPly(page, 1);

    await server.stop("SIGKILL");
    await expect(caption(page)).toContainText("The connection was lost");
    server = await serve(home, "--port", port);

    await expect(caption(page)).not.toContainText("The connection was lost");
    await pit(page, "F").click();
    await atPly(page, 2);
  } finally {
    await server.stop();
  }
});
