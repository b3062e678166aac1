import { type GameEvent, HAND, NOWHERE } from "../server/types.ts";

/** Which pebble is where. A pebble is a number that it keeps for the whole game, and that gives it its colour. */
export interface Heaps {
  holes: number[][];
  hand: number[];
  /** The hole that the hand is over. */
  over: number;
}

export function deal(seeds: number[]): Heaps {
  return rearrange({ holes: [], hand: [], over: 0 }, seeds);
}

/** Carries an event's seeds, from the top of one heap to the top of another. */
export function carry(heaps: Heaps, { from, to, seeds }: Pick<GameEvent, "from" | "to" | "seeds">): Heaps {
  const next = {
    holes: heaps.holes.map((heap) => [...heap]),
    hand: [...heaps.hand],
    over: to === HAND && from >= 0 ? from : heaps.over,
  };
  const heapAt = (place: number) => (place === HAND ? next.hand : (next.holes[place] ?? []));
  const source = from === NOWHERE ? Array.from({ length: seeds }, fresh(heaps)) : heapAt(from);
  heapAt(to).push(...source.splice(source.length - seeds));
  return next;
}

/** The same pebbles in these numbers, with as few moved as can be. */
export function rearrange(heaps: Heaps, seeds: number[]): Heaps {
  const spare = [...heaps.hand, ...heaps.holes.flatMap((heap, hole) => heap.slice(seeds[hole] ?? 0))];
  const another = fresh(heaps);
  const holes = seeds.map((count, hole) =>
    Array.from({ length: count }, (_, nth) => heaps.holes[hole]?.[nth] ?? spare.pop() ?? another()),
  );
  return { holes, hand: [], over: heaps.over };
}

function fresh(heaps: Heaps): () => number {
  let next = Math.max(-1, ...heaps.hand, ...heaps.holes.flat()) + 1;
  return () => next++;
}
