import { useLayoutEffect, useRef } from "preact/hooks";

/** For a button that comes and goes with a choice. It may take focus as it comes; when it goes, the board has it back. */
export function useBorrowedFocus(take: boolean) {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (take) button.current?.focus();
    return () => {
      // Once the button has gone, and only if focus went with it.
      queueMicrotask(() => {
        if (document.activeElement === document.body)
          document.querySelector<HTMLElement>('.pit[tabindex="0"]')?.focus();
      });
    };
  }, []);
  return button;
}
