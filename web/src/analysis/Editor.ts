import { signal } from "@preact/signals";
import { rearrange } from "../board/heaps.ts";
import type { Stage } from "../server/types.ts";
import type { Sower } from "../table/Sower.ts";
import type { Placer } from "../table/Table.ts";

const MOST_IN_A_HOLE = 999;

/** Sets up a position by hand. The server says whether it is a sound one. */
export class Editor implements Placer {
  readonly mode = signal<"add" | "remove">("add");
  readonly turn;
  /** What the position text says beyond seeds and turn, such as a claimed pit. */
  private extras: string[];

  constructor(
    readonly stage: Stage,
    private readonly sower: Sower,
    private readonly onTap: (seeds: number) => void,
  ) {
    this.turn = signal(stage.state.turn);
    this.extras = stage.state.position.split(";").slice(1);
  }

  owns(): boolean {
    return true;
  }

  tap(pit: number) {
    this.put(pit, this.count(pit) + (this.mode.value === "add" ? 1 : -1));
    this.onTap(this.count(pit));
  }

  count(hole: number): number {
    return this.sower.heaps.value.holes[hole]?.length ?? 0;
  }

  put(hole: number, seeds: number) {
    this.layOut(this.counts().with(hole, Math.max(0, Math.min(MOST_IN_A_HOLE, Math.trunc(seeds) || 0))));
  }

  clear() {
    this.extras = [];
    this.layOut(this.counts().fill(0));
  }

  reset() {
    this.extras = [];
    this.layOut(this.stage.rules.start.seeds);
  }

  position(): string {
    const seat = this.stage.rules.board.seatCodes[this.turn.value];
    return [[...this.counts(), seat].join("-"), ...this.extras].join(";");
  }

  private counts(): number[] {
    return this.sower.heaps.value.holes.map((heap) => heap.length);
  }

  private layOut(seeds: number[]) {
    this.sower.arrange(rearrange(this.sower.heaps.value, seeds));
  }
}
