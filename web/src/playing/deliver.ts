import { api } from "../server/api.ts";
import type { Game } from "../server/types.ts";
import { isSameStage } from "./moves.ts";

/**
 * Sends a move, and gives the server's game. After a failure it looks at what happened: the reply may only have been
 * lost, another tab may have moved, or an offer may have crossed with the move, which then still stands.
 */
export async function deliver(game: Game, move: string): Promise<Game> {
  try {
    return await api.move(game, move);
  } catch {
    const now = await api.game(game.id);
    return isSameStage(now, game) && !now.state.over ? api.move(now, move) : now;
  }
}
