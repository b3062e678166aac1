import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../words/index.ts";
import { Round } from "./controls.tsx";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. The browser keeps the focus inside, and gives it back. */
export function Dialog({ title, onClose, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  // The browser reports our own closing late, when another dialog may have taken this one's place.
  const onDismiss = () => ref.current && onClose();
  return (
    <dialog ref={ref} class="dialog" aria-labelledby={heading} onClose={onDismiss}>
      <header>
        <h2 id={heading}>{title}</h2>
        <Round icon="close" label={words.close} onClick={onClose} />
      </header>
      {children}
    </dialog>
  );
}
