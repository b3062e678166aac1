import { useEffect } from "preact/hooks";
import type { Sitting } from "./Sitting.ts";

const PIT_KEYS = "1234567890-=";
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The keys that work anywhere on the game screen. */
export function useKeys(sitting: Sitting) {
  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      const arrow = ARROWS[event.key];
      if (event.ctrlKey || event.metaKey || event.altKey || (event.repeat && !arrow)) return;
      const key = event.key.toLowerCase();
      if (arrow) stepFocus(arrow);
      else if (key.length === 1 && PIT_KEYS.includes(key)) sowNumber(sitting, PIT_KEYS.indexOf(key) + 1);
      else if (key === "u") void sitting.undo();
      else if (key === "r") void sitting.redo();
      else if (key === "h") void sitting.hint();
      else if (key === "escape") sitting.dismiss();
      else return;
      event.preventDefault();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [sitting]);
}

function sowNumber(sitting: Sitting, number: number) {
  const { layout, state } = sitting.shown.value;
  const pit = layout.numbers.findIndex((own, hole) => own === number && layout.owners[hole] === state.turn);
  if (pit >= 0) sitting.choosePit(pit);
}

/** Moves to the nearest pit in that direction on the screen, which suits any board, turned any way. */
function stepFocus([dx, dy]: [number, number]) {
  const pits = [...document.querySelectorAll<HTMLElement>(document.querySelector(".way") ? ".way" : ".pit")];
  const current = pits.find((pit) => pit === document.activeElement);
  if (!current) return (pits.find((pit) => pit.matches(".playable")) ?? pits[0])?.focus();
  const from = current.getBoundingClientRect();
  const ahead = pits
    .map((pit) => {
      const to = pit.getBoundingClientRect();
      const [x, y] = [to.x - from.x, to.y - from.y];
      return { pit, forwards: x * dx + y * dy, sideways: Math.abs(x * dy + y * dx) };
    })
    .filter(({ forwards }) => forwards > 1)
    .sort((a, b) => a.forwards + 3 * a.sideways - (b.forwards + 3 * b.sideways));
  ahead[0]?.pit.focus();
}
