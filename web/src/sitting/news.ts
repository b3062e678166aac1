import type { Game, Player } from "../server/types.ts";
import { words } from "../words/index.ts";

/** What to say of a change in which nobody moved. */
export function newsOf(before: Game, after: Game): string | null {
  const guest = after.players.find((_, seat) => before.seats[seat] === "invite" && after.seats[seat] !== "invite");
  if (guest) return words.friends.joined(guest.name);
  const leaver = before.players.find((_, seat) => before.seats[seat] !== "invite" && after.seats[seat] === "invite");
  if (leaver) return words.friends.left(leaver.name);
  const renamed = after.players.findIndex(({ name, mine }, seat) => !mine && name !== before.players[seat]?.name);
  if (renamed >= 0)
    return words.friends.renamed(before.players[renamed]?.name ?? "", after.players[renamed]?.name ?? "");
  if (after.state.over && !before.state.over) return after.commentary.caption;
  if (after.remote && after.rematch && !before.rematch) return words.friends.rematchReady;
  return before.offer && !after.offer ? words.friends.dropped : null;
}

/** The others at a rematch that has not begun. */
export function friendsAtRematch({ players, seats, draws, moves, state }: Game): Player[] {
  const isRematch = draws > 0 || players.some(({ wins }) => wins > 0);
  const isOpening = isRematch && moves.length === 0 && !state.over && seats.includes("me");
  return isOpening ? players.filter((_, seat) => seats[seat] === "other") : [];
}
