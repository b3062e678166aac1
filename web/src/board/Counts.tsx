import type { Geometry } from "./geometry.ts";

interface Props {
  geometry: Geometry;
  /** Null hides a count. */
  seeds: (number | null)[];
  /** A class for each hole, which colours its count. */
  tints?: string[];
}

/** A count is a numeral on a token; a pit's name is a small letter cut into the wood. */
export function Counts({ geometry, seeds, tints = [] }: Props) {
  return (
    <g>
      {geometry.spots.map(({ hole, count, name }) => {
        const value = seeds[hole.index] ?? null;
        const scale = (hole.isStore ? 1.2 : 1) * geometry.typeScale;
        const width = 16 + 10 * Math.max(2, String(value).length);
        // With no name beside it, a store's count has the whole margin.
        const at = hole.isStore ? { x: (2 * count.x + name.x) / 3, y: (2 * count.y + name.y) / 3 } : count;
        return (
          <g key={hole.index}>
            {value !== null && (
              <g
                class={`count ${tints[hole.index] ?? ""} ${value === 0 && !hole.isStore ? "none" : ""}`}
                transform={`translate(${at.x} ${at.y}) scale(${scale})`}
              >
                <rect x={-width / 2} y="-13" width={width} height="26" rx="13" />
                <text y="7">{value}</text>
              </g>
            )}
            {!hole.isStore && (
              <text class="pit-name" y="4" transform={`translate(${name.x} ${name.y}) scale(${geometry.typeScale})`}>
                {hole.name}
              </text>
            )}
          </g>
        );
      })}
    </g>
  );
}
