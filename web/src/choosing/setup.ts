import type { NewGame, Rules } from "../server/types.ts";
import { remembered } from "../settings/remembered.ts";

/** What the Play button starts. */
export interface Setup {
  /** With every option, once a game has been chosen, so that a changed default never changes a family's rules. */
  rules: string;
  /** The house rules last used with each other game. */
  shelved: Record<string, string>;
  /** 0 is someone at the same screen. */
  level: number;
  starter: "me" | "other" | "toss";
  handicap: number;
  randomStart: boolean;
}

const USUAL: Setup = { rules: "kalah", shelved: {}, level: 2, starter: "me", handicap: 0, randomStart: false };

export const setup = remembered("setup", USUAL);

export function changeSetup(change: Partial<Setup>) {
  setup.value = { ...setup.value, ...change };
}

export const variantOf = (rules: string) => rules.split(":")[0] ?? rules;

export function chooseRules(rules: string) {
  const current = setup.value;
  changeSetup({ rules, shelved: { ...current.shelved, [variantOf(current.rules)]: current.rules } });
}

export function chooseVariant(id: string) {
  if (id !== variantOf(setup.value.rules)) chooseRules(setup.value.shelved[id] ?? id);
}

export function rulesText(variant: string, settings: Rules["settings"]): string {
  const options = Object.entries(settings).map(([name, value]) => `${name}=${value}`);
  return options.length > 0 ? `${variant}:${options.join(",")}` : variant;
}

/** The options that a rules text names. */
export function settingsOf(rules: string): Rules["settings"] {
  return Object.fromEntries(
    rules
      .split(/[:,]/)
      .slice(1)
      .map((option) => option.split("=")),
  );
}

export function newGame({ rules, level, starter, handicap, randomStart }: Setup): NewGame {
  const opener = starter === "toss" ? Math.floor(2 * Math.random()) : starter === "me" ? 0 : 1;
  const game = { rules, seats: ["me", level > 0 ? `level:${level}` : "me"], opener, randomStart };
  return handicap > 0 ? { ...game, handicap: { seat: 0, seeds: handicap } } : game;
}
