import type { Choice, Stage } from "../server/types.ts";
import { settings } from "../storage/settings.ts";
import { words } from "../words/index.ts";

/** Only someone with a single seat is "you". People who share a screen go by their names. */
export function isYou({ players }: Stage, seat: number): boolean {
  return players[seat]?.mine === true && players.filter((player) => player.mine).length === 1;
}

export function nameOf(game: Stage, seat: number): string {
  return isYou(game, seat) ? words.game.you : (game.players[seat]?.name ?? "");
}

/** The seat drawn nearest. It follows one player, so nobody at a shared screen has to move for a rematch. */
export function nearSeat({ players, study }: Stage): number {
  const own = players.filter((player) => player.mine);
  const first = study?.near ?? Math.min(...own.map((player) => player.number));
  return Math.max(
    0,
    players.findIndex((player) => player.number === first),
  );
}

/** Every seat in order of play, from the nearest. */
export function seatsFromNear(game: Stage): number[] {
  return game.players.map((_, i) => (nearSeat(game) + i) % game.players.length);
}

/** The class that gives a seat's player their colour. The nearest always has the first. */
export function tintOf(game: Stage, seat: number): string {
  return `player-${seatsFromNear(game).indexOf(seat) + 1}`;
}

/** Lessons, puzzles and analysis always show every count. */
export const isTraditional = (game: Stage) => settings.value.traditional && !game.study;

/** In traditional play you may count only your own seeds, until the game is over. */
export function mayCount(game: Stage, seat: number): boolean {
  if (!isTraditional(game) || game.state.over) return true;
  return isYou(game, seat) || (seat === game.state.turn && game.players[seat]?.mine === true);
}

/** What a move would do, unless that would give away the counts that traditional play hides. */
export function spokenOutlook(game: Stage, { spoken }: Choice): string[] {
  return isTraditional(game) ? [] : [spoken];
}

export const isAmongComputers = (game: Stage) => game.players.every(({ level }) => level !== null);

/** The latest move in words, for the eye and for the ear. */
export function toldOf(game: Stage): { caption: string; spoken: string } {
  const { uncounted } = game.commentary;
  return isTraditional(game) && !game.state.over ? { caption: uncounted, spoken: uncounted } : game.commentary;
}

/** A draw has no winners to crown. */
export const hasWon = ({ state, players }: Stage, seat: number) =>
  state.winners.includes(seat) && state.winners.length < players.length;
