import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Counts } from "../board/Counts.tsx";
import { type Geometry, layOut, type Size } from "../board/geometry.ts";
import { Roles } from "../board/Roles.tsx";
import { TrailMarks } from "../board/TrailMarks.tsx";
import { THICKNESS, Wood } from "../board/Wood.tsx";
import type { Trail } from "../server/types.ts";
import { settings } from "../settings/settings.ts";
import { words } from "../words/index.ts";
import { Pebbles } from "./Pebbles.tsx";
import { PitButtons } from "./PitButtons.tsx";
import { mayCount, nearSeat, tintOf } from "./seats.ts";
import type { Table } from "./Table.ts";
import { WayButtons } from "./WayButtons.tsx";
import "./live-board.css";

const LARGEST_SCALE = 2.2;

/** Draws on top of the board, in its units. */
export type Overlay = (geometry: Geometry) => ComponentChildren;

interface Props {
  table: Table;
  trail: Trail | undefined;
  overlay: Overlay | undefined;
}

/** The board being played on, as large as its room allows. It is in layers, so that the wood is painted only once. */
export function LiveBoard({ table, trail, overlay }: Props) {
  const { ref, room } = useRoom();
  const game = table.shown.value;
  const seat = nearSeat(game);
  const { clockwise } = settings.value;
  const geometry = useMemo(
    () => room && layOut(game.rules.board, { seat, clockwise, room }),
    [game.rules.text, seat, clockwise, room],
  );
  const wood = useMemo(() => geometry && <Wood geometry={geometry} fibres />, [geometry]);
  if (!room || !geometry) return <div class="room" ref={ref} />;

  const scale = Math.min(LARGEST_SCALE, room.width / geometry.width, room.height / (geometry.height + THICKNESS));
  const viewBox = `0 0 ${geometry.width} ${geometry.height}`;
  const ways = table.ways.value;
  const ownStore = game.rules.board.holes.find((hole) => hole.isStore && hole.owner === game.state.turn);
  return (
    <div class="room" ref={ref}>
      <section
        class={`board ${game.rules.board.shape}`}
        aria-label={words.game.board}
        aria-busy={table.busy.value}
        data-ply={game.moves.length}
        style={{ width: `${geometry.width * scale}px`, height: `${geometry.height * scale}px`, "--unit": `${scale}px` }}
      >
        <svg class="wood" viewBox={viewBox} aria-hidden="true">
          {wood}
        </svg>
        <svg viewBox={viewBox} aria-hidden="true">
          <Roles
            board={game.rules.board}
            geometry={geometry}
            layout={game.layout}
            tint={(owner) => tintOf(game, owner)}
          />
        </svg>
        <PitButtons table={table} geometry={geometry} scale={scale} />
        <Pebbles sower={table.sower} geometry={geometry} scale={scale} />
        <svg viewBox={viewBox} aria-hidden="true">
          {trail && (
            <TrailMarks
              geometry={geometry}
              trail={trail}
              gain
              store={game.rules.scored ? ownStore?.index : undefined}
            />
          )}
          <LiveCounts table={table} geometry={geometry} />
          {overlay?.(geometry)}
        </svg>
        {ways.length > 0 && (
          <WayButtons key={ways[0]?.move} table={table} ways={ways} geometry={geometry} scale={scale} />
        )}
      </section>
    </div>
  );
}

function LiveCounts({ table, geometry }: { table: Table; geometry: Geometry }) {
  const game = table.shown.value;
  const { owners } = game.layout;
  const seeds = table.sower.heaps.value.holes.map((heap, hole) =>
    mayCount(game, owners[hole] ?? 0) ? heap.length : null,
  );
  return <Counts geometry={geometry} seeds={seeds} tints={owners.map((seat) => tintOf(game, seat))} />;
}

function useRoom() {
  const ref = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Size>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry && entry.contentRect.height > 0)
        setRoom({ width: entry.contentRect.width, height: entry.contentRect.height });
    });
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return { ref, room };
}
