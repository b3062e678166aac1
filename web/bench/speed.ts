import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { LAUNCHER, serve } from "../browser-tests/server.ts";
import { frames, ms, rank, row } from "./figures.ts";

const STARTS = 7;
const MOVES = 1000;
const home = mkdtempSync(join(tmpdir(), "mancala-"));

function compare(what: string, times: number[], baseline: string, baseTimes: number[]) {
  const [ours, theirs] = [rank(times, 0.5), rank(baseTimes, 0.5)];
  const tail = times.length > 100 ? `; 99% within ${ms(rank(times, 0.99))}` : "";
  row(what, ms(ours) + tail, `${(ours / theirs).toFixed(1)} × ${baseline} (${ms(theirs)})`);
}

async function timed(times: number[], work: () => unknown) {
  const began = performance.now();
  await work();
  times.push(performance.now() - began);
}

async function startUp() {
  const [bare, help, served]: [number[], number[], number[]] = [[], [], []];
  for (let i = 0; i < STARTS; i++) {
    await timed(bare, () => execFileSync("java", ["--version"]));
    await timed(help, () => execFileSync(LAUNCHER, ["--help"]));
    let stop = async () => {};
    await timed(served, async () => {
      const server = await serve(join(home, String(i)), "--port", "0");
      stop = server.stop;
      await (await fetch(server.address)).text();
    });
    await stop();
  }
  compare("`./mancala --help`", help, "`java --version`", bare);
  compare("launch to first page, with a new database", served, "`java --version`", bare);
}

async function replies(address: string) {
  const cookie = (await fetch(`${address}health`)).headers.getSetCookie()[0]?.split(";")[0] ?? "";
  const post = async (path: string, body: object) => {
    const reply = await fetch(`${address}api/${path}`, {
      method: "POST",
      headers: { cookie },
      body: JSON.stringify(body),
    });
    if (!reply.ok) throw new Error(await reply.text());
    return reply.json();
  };
  const [moves, health]: [number[], number[]] = [[], []];
  const variants = ["kalah", "oware", "nam-nam"];
  for (let games = 0; moves.length < MOVES; games++) {
    let game = await post("games", { rules: variants[games % variants.length], seats: ["me", "me"] });
    while (!game.state.over) {
      const move = game.state.legal[(games + game.moves.length) % game.state.legal.length];
      await timed(moves, async () => {
        game = await post(`games/${game.id}/moves`, { ply: game.moves.length, move });
      });
      await timed(health, async () => (await fetch(`${address}health`)).text());
    }
  }
  compare(`a move, committed and answered (first: ${ms(moves[0] ?? 0)})`, moves, "`/health`", health);
}

async function thePage(address: string) {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
  for (const viewport of [
    { width: 360, height: 740 },
    { width: 1280, height: 800 },
  ]) {
    const page = await browser.newPage({ viewport });
    await page.goto(address, { waitUntil: "networkidle" });
    await page.getByRole("button", { name: "Play" }).click();
    const playable = page.locator(".pit[aria-disabled=false]").first();
    await playable.waitFor();
    await sleep(1500);
    const idle = await frames(page, () => sleep(5000));
    const moving = await frames(page, async () => {
      for (let turn = 0; turn < 4; turn++) {
        await playable.dispatchEvent("click");
        await sleep(4500);
      }
    });
    row(`late frames in play at ${viewport.width} × ${viewport.height}`, moving, `${idle} at rest`);
    await page.close();
  }
  await browser.close();
}

const memory = (pid: number | undefined) =>
  `${(Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) / 1024).toFixed(0)} MB`;

row("what", "measured", "beside");
row("---", "---", "---");
await startUp();
const server = await serve(home, "--port", "0");
try {
  await sleep(3000);
  row("memory of the idle server, at start", memory(server.pid), "");
  await replies(server.address);
  await thePage(server.address);
  row("memory of the idle server, after all of this", memory(server.pid), "");
} finally {
  await server.stop();
  rmSync(home, { recursive: true });
}
