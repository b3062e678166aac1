import type { ComponentChildren } from "preact";
import "./guide.css";

/** A few words beside a picture that says the same. */
export function Illustrated({ title, text, children }: { title: string; text: string; children: ComponentChildren }) {
  return (
    <section class="rule illustrated">
      <div>{children}</div>
      <div>
        <h2>{title}</h2>
        <p>{text}</p>
      </div>
    </section>
  );
}
