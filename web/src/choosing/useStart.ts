import { useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { messageOf } from "../server/api.ts";
import type { Game } from "../server/types.ts";

let started: Game | undefined;

/** The game as it was created, once, for the screen that is about to show it. */
export function justStarted(id: string): Game | undefined {
  const game = started?.id === id ? started : undefined;
  started = undefined;
  return game;
}

/** Creates a game and goes to it. A second tap while the first is on its way does nothing. */
export function useStart() {
  const { route } = useLocation();
  const [problem, setProblem] = useState<string>();
  const starting = useRef(false);

  async function start(create: () => Promise<Game>) {
    if (starting.current) return;
    starting.current = true;
    try {
      started = await create();
      route(`/play/${started.id}`);
    } catch (failure) {
      setProblem(messageOf(failure));
    } finally {
      starting.current = false;
    }
  }

  return { start, problem };
}
