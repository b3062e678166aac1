import type { JSX } from "preact";
import { Icon } from "../frame/Icon.tsx";
import { words } from "../words/index.ts";
import type { Arranger } from "./Arranger.ts";
import { useBorrowedFocus } from "./focus.ts";
import { usePeek } from "./peek.ts";
import type { Sitting } from "./Sitting.ts";
import { isAmongComputers } from "./seats.ts";

/** The buttons under the board: any move that is a word, then undo, redo and hint. */
export function Controls({ sitting }: { sitting: Sitting }) {
  const peek = usePeek((moves) => sitting.preview(moves));
  const arranger = sitting.arranger.value;
  if (arranger) return <Arranging sitting={sitting} arranger={arranger} />;

  if (isAmongComputers(sitting.shown.value)) return <Watching sitting={sitting} />;

  const { canUndo, canRedo } = sitting.shown.value;
  const choices = sitting.choices.value;
  const allowed = { undo: canUndo, redo: canRedo, hint: choices.length > 0 };
  return (
    <div class="controls">
      {choices
        .filter(({ trail, direction }) => trail.pit === null && direction === null)
        .map(({ move, label }) => (
          <Offer key={move} takesFocus={choices[0]?.move === move} {...peek([move], () => sitting.play(move))}>
            {label}
          </Offer>
        ))}
      {(["undo", "redo", "hint"] as const).map((action) => (
        <button
          key={action}
          type="button"
          class="pill"
          aria-disabled={!allowed[action]}
          onClick={() => sitting[action]()}
        >
          <Icon name={action} />
          <span>{words.game[action]}</span>
        </button>
      ))}
    </div>
  );
}

function Watching({ sitting }: { sitting: Sitting }) {
  const running = sitting.allowance.value === Number.POSITIVE_INFINITY;
  const { over } = sitting.shown.value.state;
  return (
    <div class="controls">
      <button
        type="button"
        class="pill"
        aria-disabled={over}
        onClick={() => sitting.allow(running ? 0 : Number.POSITIVE_INFINITY)}
      >
        <Icon name={running ? "pause" : "play"} />
        <span>{running ? words.game.pause : words.game.resume}</span>
      </button>
      <button type="button" class="pill" aria-disabled={over} onClick={() => sitting.allow(1)}>
        <Icon name="next" />
        <span>{words.game.step}</span>
      </button>
    </div>
  );
}

function Arranging({ sitting, arranger }: { sitting: Sitting; arranger: Arranger }) {
  const text = words.arranging;
  const ready = arranger.inHand === 0;
  return (
    <div class="controls">
      <button type="button" class="pill" onClick={() => arranger.liftAll()}>
        {text.liftAll}
      </button>
      <button type="button" class="pill" onClick={() => arranger.suggest()}>
        {text.suggest}
      </button>
      <Offer takesFocus={false} aria-disabled={!ready} onClick={() => ready && sitting.play(arranger.move())}>
        {text.done}
      </Offer>
    </div>
  );
}

function Offer({ takesFocus, ...rest }: { takesFocus: boolean } & JSX.IntrinsicElements["button"]) {
  const ref = useBorrowedFocus(takesFocus);
  return <button {...rest} ref={ref} type="button" class="pill offer" />;
}
