import { Icon } from "../frame/Icon.tsx";
import { Problem } from "../frame/Screen.tsx";
import { api } from "../server/api.ts";
import { words } from "../words/index.ts";
import { chooseRules, newGame, setup } from "./setup.ts";
import { useStart } from "./useStart.ts";

/** Starts the remembered set-up, after changing its rules to these, if any are given. */
export function PlayButton({ label = words.play, rules }: { label?: string; rules?: string }) {
  const { start, problem } = useStart();

  function play() {
    if (rules) chooseRules(rules);
    void start(async () => api.create(await newGame(setup.value, await api.rules(setup.value.rules))));
  }

  return (
    <>
      <button type="button" class="primary" onClick={play}>
        <Icon name="play" />
        {label}
      </button>
      <Problem text={problem} />
    </>
  );
}
