import { CELL, type Geometry } from "../board/geometry.ts";
import { Icon } from "../frame/Icon.tsx";
import type { Choice } from "../server/types.ts";
import { useBorrowedFocus } from "./focus.ts";
import { usePeek } from "./peek.ts";
import { spokenOutlook } from "./seats.ts";
import type { Table } from "./Table.ts";

interface Props {
  table: Table;
  ways: Choice[];
  geometry: Geometry;
  scale: number;
}

/** An arrow for each direction, on the pit that would get the first seed. */
export function WayButtons({ table, ways, geometry, scale }: Props) {
  const peek = usePeek((moves) => table.preview(moves));
  const first = useBorrowedFocus(true);

  return ways.map((way, i) => {
    const [origin, spot, next] = [way.trail.pit, ...way.trail.path].map((hole) => geometry.spots[hole ?? -1]);
    if (!spot) return null;
    // Seeds that enter at the end of a row do not come from the pit that was tapped.
    const beside =
      origin &&
      origin !== spot &&
      Math.hypot(origin.x - spot.x, origin.y - spot.y) < 1.2 * Math.max(spot.width, spot.height);
    const [from, to] = beside ? [origin, spot] : [spot, next ?? centreOfRow(geometry, spot)];
    return (
      <button
        key={way.move}
        ref={i === 0 ? first : null}
        type="button"
        class={way.move === table.hinted.value ? "way hinted" : "way"}
        style={{
          left: `${spot.x * scale}px`,
          top: `${spot.y * scale}px`,
          width: `${Math.max(44, 0.72 * CELL * scale)}px`,
          rotate: `${Math.atan2(to.y - from.y, to.x - from.x)}rad`,
        }}
        aria-label={[way.label, ...spokenOutlook(table.shown.value, way)].join(", ")}
        {...peek([way.move], () => table.play(way.move))}
      >
        <Icon name="arrow" />
      </button>
    );
  });
}

function centreOfRow({ upright, width, height }: Geometry, { x, y }: { x: number; y: number }) {
  return upright ? { x, y: height / 2 } : { x: width / 2, y };
}
