import { useRef, useState } from "preact/hooks";
import { words } from "../words/index.ts";
import { Pill } from "./controls.tsx";

/** Text to pass on. It is shown as well, since a page that is not on HTTPS or loopback has no clipboard. */
export function CopyField({ label, action, text }: { label: string; action: string; text: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState("");

  async function copy() {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setOutcome(words.copied);
    } catch {
      setOutcome(words.copyByHand);
    }
  }

  return (
    <div class="copy-field">
      <input ref={field} class="field" readOnly aria-label={label} value={text} />
      <Pill icon="link" label={action} onClick={copy} />
      <small aria-live="polite">{outcome}</small>
    </div>
  );
}
