import { remembered } from "../storage/remembered.ts";

/** How you meet friends. The clock is seconds and an increment, as "300+3", or empty for none. */
export const profile = remembered("profile", { name: "", clock: "" });

export function readClock(text: string) {
  const [seconds, increment = 0] = text.split("+").map(Number);
  return seconds ? { seconds, increment } : undefined;
}
