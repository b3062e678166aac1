import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { build } from "vite";
import { LAUNCHER } from "./server.ts";

const PATH = "/school/our%20games/";

export const writeSite = (folder: string) => execFileSync(LAUNCHER, ["site", folder]);

/** A page that only offers the device's requests, as `window.device`. */
export async function writeBarePage(folder: string) {
  const web = fileURLToPath(new URL("..", import.meta.url));
  const input = `${web}browser-tests/bare/index.html`;
  await build({
    root: web,
    logLevel: "error",
    build: { outDir: folder, emptyOutDir: true, rolldownOptions: { input } },
  });
}

export const BARE_PAGE = "browser-tests/bare/";

/** A plain file server on loopback, which has the folder some way down and knows nothing of the page. */
export async function serveFiles(folder: string) {
  const asked = new Set<string>();
  const send = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(PATH.length - 1);
    asked.add(request.url);
    return send(request, response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}${PATH}`,
    asked,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
