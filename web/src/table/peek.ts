import type { JSX } from "preact";
import { useRef } from "preact/hooks";

const HOLD_MS = 400;

/** Gives the handlers of a button whose moves are previewed while it is hovered over, focused, or pressed and held. */
export function usePeek(onPreview: (moves: string[]) => void) {
  const hold = useRef({ timer: 0, peeked: false }).current;

  function release() {
    clearTimeout(hold.timer);
    onPreview([]);
  }

  return (moves: string[], choose: () => void) =>
    ({
      onClick(event) {
        event.stopPropagation();
        release();
        // Letting go after a look is not a move. A click made by a key has no detail.
        if (!hold.peeked || event.detail === 0) choose();
      },
      onPointerDown({ pointerType }) {
        hold.peeked = false;
        if (pointerType === "mouse" || moves.length !== 1) return;
        hold.timer = window.setTimeout(() => {
          hold.peeked = true;
          onPreview(moves);
        }, HOLD_MS);
      },
      onPointerMove: ({ pointerType }) => pointerType === "mouse" && onPreview(moves),
      onPointerLeave: release,
      onPointerCancel: release,
      onContextMenu: (event) => event.preventDefault(),
      onFocus: ({ currentTarget }) => currentTarget.matches(":focus-visible") && onPreview(moves),
      onBlur: release,
    }) satisfies JSX.IntrinsicElements["button"];
}
