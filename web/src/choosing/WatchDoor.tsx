import { Button } from "../frame/controls.tsx";
import { Face } from "../frame/Face.tsx";
import { Problem } from "../frame/Screen.tsx";
import { api } from "../hosts/api.ts";
import type { Rules } from "../server/types.ts";
import { TOP_LEVEL } from "../setup/setup.ts";
import { useStart } from "../setup/useStart.ts";
import { words } from "../words/index.ts";

/** Starts a game between two of the top level: under the chosen rules if it plays those perfectly, or else the usual. */
export function WatchDoor({ rules }: { rules: Rules | undefined }) {
  const { start, problem } = useStart();
  const mastered = rules?.mastered ? rules : undefined;
  const seat = `level:${TOP_LEVEL}`;
  const wanted = { rules: mastered?.text ?? "kalah", seats: [seat, seat], opener: 0, randomStart: false };
  return (
    <>
      <Button class="card door" onClick={() => start(() => api.create(wanted))}>
        <Face level={TOP_LEVEL} />
        <span>
          <strong>{words.choosing.watch}</strong> <small>{mastered?.name ?? "Kalah"}</small>
        </span>
      </Button>
      <Problem text={problem} />
    </>
  );
}
