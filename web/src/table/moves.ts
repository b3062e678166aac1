/** Whether the later moves begin with the earlier. */
export const leadsTo = (earlier: string[], later: string[]) => earlier.every((move, ply) => later[ply] === move);

export const isSameStage = (one: { moves: string[] }, other: { moves: string[] }) =>
  one.moves.join() === other.moves.join();
