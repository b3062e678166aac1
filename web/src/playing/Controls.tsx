import type { ComponentChildren } from "preact";
import { Pill } from "../frame/controls.tsx";
import { Manners } from "../friends/Manners.tsx";
import type { Sitting } from "../sitting/Sitting.ts";
import { Offers } from "../table/Offers.tsx";
import { isAmongComputers } from "../table/seats.ts";
import { words } from "../words/index.ts";

interface Props {
  sitting: Sitting;
  children: ComponentChildren;
}

/** The buttons under the board: any move that is a word, then undo, redo and hint, or what passes between friends. */
export function Controls({ sitting, children }: Props) {
  if (isAmongComputers(sitting.shown.value)) return <Watching sitting={sitting}>{children}</Watching>;

  const { canUndo, canRedo, canHint, remote } = sitting.shown.value;
  const allowed = { undo: canUndo, redo: canRedo, hint: canHint && sitting.choices.value.length > 0 };
  return (
    <div class="controls">
      {children}
      <Offers table={sitting} />
      {remote && <Manners sitting={sitting} />}
      {!remote &&
        !sitting.arranger.value &&
        (["undo", "redo", "hint"] as const).map((action) => (
          <Pill
            key={action}
            icon={action}
            label={words.game[action]}
            off={!allowed[action]}
            onClick={() => sitting[action]()}
          />
        ))}
    </div>
  );
}

function Watching({ sitting, children }: Props) {
  const running = sitting.allowance.value === Number.POSITIVE_INFINITY;
  const { over } = sitting.shown.value.state;
  return (
    <div class="controls">
      {children}
      <Pill
        icon={running ? "pause" : "play"}
        label={running ? words.game.pause : words.game.resume}
        off={over}
        onClick={() => sitting.allow(running ? 0 : Number.POSITIVE_INFINITY)}
      />
      <Pill icon="next" label={words.game.step} off={over} onClick={() => sitting.allow(1)} />
    </div>
  );
}
