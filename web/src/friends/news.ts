import type { Game } from "../server/types.ts";
import { words } from "../words/index.ts";

/** What to say of a change in which nobody moved. */
export function newsOf(before: Game, after: Game): string | null {
  const guest = after.players.find((_, seat) => before.seats[seat] === "invite" && after.seats[seat] !== "invite");
  if (guest) return words.friends.joined(guest.name);
  const leaver = before.players.find((_, seat) => before.seats[seat] !== "invite" && after.seats[seat] === "invite");
  if (leaver) return words.friends.left(leaver.name);
  if (after.state.over && !before.state.over) return after.commentary.caption;
  if (after.remote && after.rematch && !before.rematch) return words.friends.rematchReady;
  return before.offer && !after.offer ? words.friends.dropped : null;
}
