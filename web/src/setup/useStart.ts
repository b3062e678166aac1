import { useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { messageOf } from "../server/connection.ts";
import type { Game } from "../server/types.ts";

let started: Game | undefined;

/** The game as it was created, once, for the screen that is about to show it. */
export function justStarted(id: string): Game | undefined {
  const game = started?.id === id ? started : undefined;
  started = undefined;
  return game;
}

/** Creates a game and goes to it, unless this screen has been left by then. A second tap meanwhile does nothing. */
export function useStart() {
  const { route } = useLocation();
  const [problem, setProblem] = useState<string>();
  const starting = useRef(false);

  async function start(create: () => Promise<Game>) {
    if (starting.current) return;
    starting.current = true;
    const from = location.href;
    setProblem(undefined);
    try {
      const game = await create();
      if (location.href !== from) return;
      started = game;
      route(`/play/${game.id}`);
    } catch (failure) {
      setProblem(messageOf(failure));
    } finally {
      starting.current = false;
    }
  }
  return { start, problem };
}
