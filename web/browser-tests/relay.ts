import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** A bad network on loopback, between a browser and a server. */
export async function relayTo(address: string) {
  const links = new Set<{ sockets: Socket[]; silent: boolean }>();
  const network = { silent: false, delayMs: 0, dropsReplies: false };

  const server = createServer((browser) => {
    const upstream = connect(Number(new URL(address).port), "127.0.0.1");
    const link = { sockets: [browser, upstream], silent: network.silent };
    links.add(link);
    function pass(from: Socket, to: Socket) {
      from.on("data", (data) => {
        // A stream with a gap in it can never be used again.
        if (from === upstream && network.dropsReplies) link.silent = true;
        if (!link.silent) setTimeout(() => to.write(data), network.delayMs);
      });
      from.on("close", () => link.silent || setTimeout(() => to.destroy(), network.delayMs));
      from.on("error", () => {});
    }
    pass(browser, upstream);
    pass(upstream, browser);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");

  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    network,
    /** The open connections never speak again, and nor do those made before the network is mended. */
    goSilent() {
      network.silent = true;
      for (const link of links) link.silent = true;
    },
    mend: () => Object.assign(network, { silent: false, delayMs: 0, dropsReplies: false }),
    close() {
      server.close();
      for (const socket of [...links].flatMap(({ sockets }) => sockets)) socket.destroy();
    },
  };
}
