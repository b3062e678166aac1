import type { Choice, Game } from "../server/types.ts";
import { settings } from "../settings/settings.ts";
import { words } from "../words/index.ts";

/** Only someone with a single seat is "you". People who share a screen go by their names. */
export function isYou({ players }: Game, seat: number): boolean {
  return players[seat]?.mine === true && players.filter((player) => player.mine).length === 1;
}

export function nameOf(game: Game, seat: number): string {
  return isYou(game, seat) ? words.game.you : (game.players[seat]?.name ?? "");
}

/** The seat drawn nearest. It follows one player, so nobody at a shared screen has to move for a rematch. */
export function nearSeat({ players }: Game): number {
  const own = players.filter((player) => player.mine);
  const first = Math.min(...own.map((player) => player.number));
  return Math.max(
    0,
    players.findIndex((player) => player.number === first),
  );
}

/** Every seat in order of play, from the nearest. */
export function seatsFromNear(game: Game): number[] {
  return game.players.map((_, i) => (nearSeat(game) + i) % game.players.length);
}

/** The class that gives a seat's player their colour. The nearest always has the first. */
export function tintOf(game: Game, seat: number): string {
  return `player-${seatsFromNear(game).indexOf(seat) + 1}`;
}

/** In traditional play you may count only your own seeds, until the game is over. */
export function mayCount(game: Game, seat: number): boolean {
  if (!settings.value.traditional || game.state.over) return true;
  return isYou(game, seat) || (seat === game.state.turn && game.players[seat]?.mine === true);
}

/** What a move would do, unless that would give away the counts that traditional play hides. */
export function spokenOutlook({ spoken }: Choice): string[] {
  return settings.value.traditional ? [] : [spoken];
}

export const isAmongComputers = (game: Game) => game.players.every(({ level }) => level !== null);
