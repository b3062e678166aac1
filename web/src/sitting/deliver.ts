import { api } from "../hosts/api.ts";
import { Conflict, persist } from "../server/connection.ts";
import type { Game } from "../server/types.ts";
import { isSameStage } from "../table/moves.ts";

/**
 * Sends a move until the server answers, and gives its game. The server plays a move once, however often it is sent.
 * If the game has changed meanwhile the move is dropped, unless only something like an offer crossed with it.
 */
export async function deliver(game: Game, move: string, isWanted: () => boolean): Promise<Game | undefined> {
  try {
    return await persist(() => api.move(game, move), isWanted);
  } catch (problem) {
    if (!(problem instanceof Conflict)) throw problem;
    const now = await persist(() => api.game(game.id), isWanted);
    return now && isSameStage(now, game) && !now.state.over ? deliver(now, move, isWanted) : now;
  }
}
