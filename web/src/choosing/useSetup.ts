import { api } from "../server/api.ts";
import { useReply } from "../server/useReply.ts";
import { words } from "../words/index.ts";
import { setup } from "./setup.ts";

/** The remembered set-up in the server's words. */
export function useSetup() {
  const { rules: text, level, handicap, randomStart } = setup.value;
  const { value: rules, problem } = useReply(text, () => api.rules(text));
  const levels = useReply("", api.levels).value;
  const opponent = level === 0 ? words.choosing.friend : levels?.find((known) => known.level === level)?.name;
  const changes = (rules?.houseRules.length ?? 0) + Number(handicap > 0) + Number(randomStart);
  const line = rules && opponent && (level === 0 ? words.together(rules.name) : words.against(rules.name, opponent));
  return { rules, problem, opponent, changes, line };
}
