import type { Board, Hole } from "../server/types.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** A hole as it is drawn. Its size is the whole cell, which is also what can be tapped. */
export interface Spot extends Point, Size {
  hole: Hole;
  count: Point;
  name: Point;
}

/** A board laid out for drawing, in units of which an unstretched pit has 100. */
export interface Geometry extends Size {
  spots: Spot[];
  upright: boolean;
  pebbleRadius: number;
  /** How much larger than usual counts and names are. */
  typeScale: number;
}

export interface View {
  /** Whose side is nearest. */
  seat: number;
  mirrored: boolean;
  /** The space to fill. Without it the board lies flat, at its natural shape. */
  room?: Size;
  /** Leaves no margin for counts. */
  bare?: boolean;
}

const CELL = 100;
const END_MARGIN = 20;
const SIDE_MARGIN = 56;
const BARE_MARGIN = 24;

/** In a picture or on a phone the board is small, so its counts are drawn larger. */
const LARGE_TYPE = 1.45;
const MOST_STRETCH = { flat: 1.22, upright: 2.7 };

/** The wood left between one hollow and the next. */
export const RIM = 6;

export function layOut(board: Board, { seat, mirrored, room, bare }: View): Geometry {
  const columns = Math.max(...board.holes.map((hole) => hole.x + hole.width / 2));
  const rows = Math.max(...board.holes.map((hole) => hole.y + hole.height / 2));
  const upright = room !== undefined && room.height > room.width;
  const length = columns * CELL + 2 * END_MARGIN;
  const typeScale = upright || !room ? LARGE_TYPE * Math.max(1, columns / 9) : 1;
  const margin = bare ? BARE_MARGIN : SIDE_MARGIN * typeScale + (upright ? 10 : 0);

  // Pits become ovals to use the room across the board, which makes them easier to hit.
  const roomAcross = room ? length * (upright ? room.width / room.height : room.height / room.width) : 0;
  const stretch = Math.max(
    1,
    Math.min(MOST_STRETCH[upright ? "upright" : "flat"], (roomAcross - 2 * margin) / (rows * CELL)),
  );
  const across = CELL * stretch;
  const breadth = rows * across + 2 * margin;
  const turned = isFarSide(board, seat, rows);

  /** From South's view of a flat board to the screen. Upright, the near row is on the left and sows downwards. */
  function onScreen(along: number, down: number): Point {
    const x = turned !== mirrored ? length - along : along;
    const y = turned ? breadth - down : down;
    if (!upright) return { x, y };
    // The mirror is then held the other way, so that the near store stays at the bottom.
    return mirrored ? { x: y, y: length - x } : { x: breadth - y, y: x };
  }

  const spots = board.holes.map((hole): Spot => {
    const along = END_MARGIN + hole.x * CELL;
    const down = margin + hole.y * across;
    const outwards = (hole.isStore ? isFarSide(board, hole.owner, rows) : hole.y < rows / 2) ? -1 : 1;
    const edge = down + (outwards * hole.height * across) / 2;
    const [long, wide] = [hole.width * CELL, hole.height * across];
    return {
      hole,
      ...onScreen(along, down),
      width: upright ? wide : long,
      height: upright ? long : wide,
      count: onScreen(along, edge + outwards * (upright ? 19 : 14) * typeScale),
      name: onScreen(along, edge + outwards * (upright ? 49 : 41) * typeScale),
    };
  });
  return {
    width: upright ? breadth : length,
    height: upright ? length : breadth,
    spots,
    upright,
    typeScale,
    pebbleRadius: Math.min(15, 11.5 * stretch ** 0.55),
  };
}

function isFarSide(board: Board, seat: number, rows: number): boolean {
  return board.holes.filter((hole) => !hole.isStore && hole.owner === seat).every((hole) => hole.y < rows / 2);
}
