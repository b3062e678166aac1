// Playwright drives only its own builds of Firefox and WebKit. The system's are driven by WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { serveFiles, writeSite } from "./site.ts";

const DRIVERS = ["geckodriver", "WebKitWebDriver"];
const PORT = 20_000 + Math.floor(Math.random() * 10_000);
const PLAYABLE = ".pit[aria-disabled=false]";
const PATIENCE_MS = 60_000;

async function command(method: string, path: string, body?: object) {
  const reply = await fetch(`http://127.0.0.1:${PORT}/${path}`, {
    method,
    headers: { "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
  });
  const { value } = await reply.json();
  if (!reply.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
  return value;
}

async function eventually<T>(attempt: () => Promise<T>): Promise<T> {
  for (const began = Date.now(); ; await sleep(100)) {
    try {
      return await attempt();
    } catch (failure) {
      if (Date.now() - began > PATIENCE_MS) throw failure;
    }
  }
}

async function playAGame(session: string, address: string): Promise<string> {
  const find = async (value: string) => {
    const found = await eventually(() => command("POST", `${session}/element`, { using: "css selector", value }));
    return `${session}/element/${Object.values(found)[0]}`;
  };
  const click = (selector: string) => eventually(async () => command("POST", `${await find(selector)}/click`, {}));
  const read = async (selector: string, what: string) => command("GET", `${await find(selector)}/${what}`);

  await command("POST", `${session}/url`, { url: `${address}#/settings` });
  // The fastest sowing.
  await click(".segments label:nth-of-type(3)");
  await command("POST", `${session}/url`, { url: `${address}#/` });
  await click(".invitation button");
  for (let turn = 0; (await read(`${PLAYABLE}, .result`, "name")) === "button"; turn++) {
    const ply = await read(".board", "attribute/data-ply");
    await click(PLAYABLE);
    await find(`.board:not([data-ply="${ply}"])`);
    if (turn === 2) await command("POST", `${session}/refresh`, {});
  }
  const result = await read(".result h2", "text");
  await click(".result a[href*=review]");
  await find(".accuracy");
  return `${result} Then it was reviewed.`;
}

const folder = mkdtempSync(join(tmpdir(), "mancala-"));
writeSite(folder);
const site = await serveFiles(folder);
try {
  for (const name of DRIVERS) {
    const driver = spawn(name, [`--port=${PORT}`], { stdio: "ignore" });
    await once(driver, "spawn");
    try {
      await eventually(() => command("GET", "status"));
      const { sessionId, capabilities } = await command("POST", "session", { capabilities: {} });
      try {
        const browser = `${capabilities.browserName} ${capabilities.browserVersion}`;
        console.log(`${browser}, the site: ${await playAGame(`session/${sessionId}`, site.address)}`);
        console.log(
          `${browser}, the file: ${await playAGame(`session/${sessionId}`, pathToFileURL(`${folder}/mancala.html`).href)}`,
        );
      } catch (failure) {
        const script = "return location.href + document.body.innerText";
        console.error(await command("POST", `session/${sessionId}/execute/sync`, { script, args: [] }));
        throw failure;
      } finally {
        await command("DELETE", `session/${sessionId}`);
      }
    } finally {
      driver.kill();
      await once(driver, "exit");
    }
  }
} finally {
  site.stop();
  rmSync(folder, { recursive: true });
}
