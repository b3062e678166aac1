import { remembered } from "./remembered.ts";

export interface Settings {
  speed: "slow" | "normal" | "fast";
  /** When to say who wins with best play: "top" is in games with the top level. */
  proven: "never" | "top" | "always";
  sound: boolean;
  traditional: boolean;
  clockwise: boolean;
}

export const settings = remembered<Settings>("settings", {
  speed: "normal",
  proven: "top",
  sound: true,
  traditional: false,
  clockwise: false,
});
