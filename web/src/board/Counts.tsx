import type { Geometry } from "./geometry.ts";

interface Props {
  geometry: Geometry;
  /** Null hides a count. */
  seeds: (number | null)[];
  /** A class for each hole, which colours its count. */
  tints: string[];
}

/** A count is a numeral on a token; a pit's name is a small letter cut into the wood. */
export function Counts({ geometry: { spots, typeScale }, seeds, tints }: Props) {
  return (
    <g>
      {spots.map(({ hole, count, name }) => {
        const value = seeds[hole.index] ?? null;
        const width = 16 + 10 * Math.max(1.4, String(value).length);
        const looks = `count ${tints[hole.index]} ${value === 0 && !hole.isStore ? "none" : ""}`;
        return (
          <g key={hole.index}>
            {value !== null && (
              <g
                class={looks}
                transform={`translate(${count.x} ${count.y}) scale(${typeScale * (hole.isStore ? 1.2 : 1)})`}
              >
                <rect x={-width / 2} y="-13" width={width} height="26" rx="13" />
                <text y="7">{value}</text>
              </g>
            )}
            {name && (
              <text class="pit-name" y="4" transform={`translate(${name.x} ${name.y}) scale(${typeScale})`}>
                {hole.name}
              </text>
            )}
          </g>
        );
      })}
    </g>
  );
}
