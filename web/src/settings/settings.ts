import { remembered } from "./remembered.ts";

export interface Settings {
  speed: "slow" | "normal" | "fast";
  sound: boolean;
  traditional: boolean;
  clockwise: boolean;
}

export const settings = remembered<Settings>("settings", {
  speed: "normal",
  sound: true,
  traditional: false,
  clockwise: false,
});

export function changeSettings(change: Partial<Settings>) {
  settings.value = { ...settings.value, ...change };
}
