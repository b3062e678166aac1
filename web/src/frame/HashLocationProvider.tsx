import { type ComponentChildren, options } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { LocationProvider } from "preact-iso/router";
import { hasServer } from "../server/origin.ts";

const inAddress = () => (location.hash.startsWith("#/") ? location.hash.slice(1) : "/");

// Screens write their links as paths. Done here, a link that is copied or opened in a new tab works too.
const others = options.vnode;
options.vnode = (vnode) => {
  const props = vnode.props as { href?: string };
  if (!hasServer && vnode.type === "a" && props.href?.startsWith("/")) props.href = `#${props.href}`;
  others?.(vnode);
};

/** Keeps the screen's path after the "#", since a plain file server or a disk has only the one page. */
export function HashLocationProvider({ children }: { children: ComponentChildren }) {
  const [{ url, wasPush }, setPlace] = useState({ url: inAddress(), wasPush: false });

  function route(to: string, replace = false) {
    history[replace ? "replaceState" : "pushState"](null, "", `#${to}`);
    setPlace({ url: inAddress(), wasPush: !replace });
  }

  function followLink(event: MouseEvent) {
    const href = (event.target as Element).closest?.("a")?.getAttribute("href");
    if (!href?.startsWith("#/") || event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
    event.preventDefault();
    route(href.slice(1));
  }

  useLayoutEffect(() => {
    addEventListener("click", followLink);
    addEventListener("popstate", () => setPlace({ url: inAddress(), wasPush: false }));
  }, []);

  const value = useMemo(() => {
    const [path = "/", query] = url.split("?");
    const moves = { route, back: () => history.back(), forward: () => history.forward() };
    return { url, path, query: Object.fromEntries(new URLSearchParams(query)), wasPush, ...moves };
  }, [url]);
  return <LocationProvider.ctx.Provider value={value}>{children}</LocationProvider.ctx.Provider>;
}
