import { useEffect, useState } from "preact/hooks";
import { api } from "../hosts/api.ts";
import type { Game } from "../server/types.ts";
import { TOP_LEVEL } from "../setup/setup.ts";
import { settings } from "../storage/settings.ts";

// Most answers come sooner, and replace the last without a flicker.
const STALE_AFTER_MS = 400;

/** Who wins the position on screen with best play, once that is proven. A child at level 2 is not told unasked. */
export function useProvenValue(game: Game, leaving: AbortSignal): string | null {
  const { proven, traditional } = settings.value;
  const asked = proven === "always" || (proven === "top" && game.players.some(({ level }) => level === TOP_LEVEL));
  const wanted = asked && game.canHint && !traditional && game.rules.solvable && !game.state.over;
  const [text, setText] = useState<string | null>(null);

  useEffect(() => {
    if (!wanted) return;
    let current = true;
    const stale = setTimeout(() => setText(null), STALE_AFTER_MS);
    api.value(game.id, game.moves.length, leaving).then(
      (value) => {
        if (!current) return;
        clearTimeout(stale);
        setText(value.text);
      },
      // The game goes on without it, and says for itself when the server cannot be reached.
      () => {},
    );
    return () => {
      current = false;
      clearTimeout(stale);
    };
  }, [wanted, game.id, game.moves.join(" ")]);

  return wanted ? text : null;
}
