import { Face } from "../frame/Face.tsx";
import "./studying.css";

const OWL = 8;

/** What a lesson or a puzzle has to say, beside a friendly face. */
export function Coach({ text, mood }: { text: string; mood: "asking" | "correcting" | "pleased" }) {
  return (
    <div class={`coach ${mood}`}>
      <Face level={OWL} />
      <p>{text}</p>
    </div>
  );
}
