import { After, Before } from "../board/Diagram.tsx";
import { Icon } from "../frame/Icon.tsx";
import type { Picture } from "../server/types.ts";
import "./guide.css";

/** A move in two small pictures, to go with an answer that says the same in words. */
export function Example({ picture }: { picture: Picture }) {
  return (
    <span class="example">
      <Before picture={picture} counted />
      <Icon name="next" />
      <After picture={picture} counted />
    </span>
  );
}
