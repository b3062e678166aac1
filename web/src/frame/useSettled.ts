import { useLayoutEffect, useState } from "preact/hooks";

const PAUSE_MS = 500;

/**
 * For buttons that appear where a finger may still be tapping for another reason. Gives the class that keeps taps off
 * them, until the tapping has paused.
 */
export function useSettled(): string {
  const [settled, setSettled] = useState(false);
  useLayoutEffect(() => {
    if (settled) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    function wait() {
      clearTimeout(timer);
      timer = setTimeout(() => setSettled(true), PAUSE_MS);
    }
    wait();
    addEventListener("pointerdown", wait, true);
    return () => {
      clearTimeout(timer);
      removeEventListener("pointerdown", wait, true);
    };
  }, [settled]);
  return settled ? "" : "unsettled";
}
