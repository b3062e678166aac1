import { Button, Pill } from "../frame/controls.tsx";
import { Icon } from "../frame/Icon.tsx";
import { Problem } from "../frame/Screen.tsx";
import { api } from "../hosts/api.ts";
import { words } from "../words/index.ts";
import { chooseRules, newGame, setup } from "./setup.ts";
import { useSetup } from "./useSetup.ts";
import { useStart } from "./useStart.ts";

interface Props {
  label?: string;
  rules?: string;
  /** Shown until starting has a problem of its own, which is often the same. */
  warning?: string | undefined;
}

/** Starts the remembered set-up, after changing its rules to these, if any are given. */
export function PlayButton({ label = words.play, rules, warning }: Props) {
  const { start, problem } = useStart();
  const { fairNote } = useSetup(rules);
  function play() {
    if (rules) chooseRules(rules);
    return start(async () => api.create(await newGame(setup.value)));
  }
  return (
    <>
      <Button class="primary" onClick={play}>
        <Icon name="play" />
        {label}
      </Button>
      <FairStartNote rules={rules} />
      <Problem text={(problem === fairNote ? undefined : problem) ?? warning} />
    </>
  );
}

/** Says that a fair start is being looked for, or that there is none, and offers to do without. */
export function FairStartNote({ rules }: { rules?: string | undefined }) {
  const { fairNote } = useSetup(rules);
  return fairNote ? (
    <div class="fair-note">
      <small role="status">{fairNote}</small>
      <Pill icon="close" label={words.choosing.withoutFairStart} onClick={() => setup.change({ fairStart: false })} />
    </div>
  ) : null;
}
