import { Door } from "../choosing/Door.tsx";
import { logoAddress } from "../frame/addresses.ts";
import { Button, Segments } from "../frame/controls.tsx";
import { Icon } from "../frame/Icon.tsx";
import { Problem, Screen } from "../frame/Screen.tsx";
import { api } from "../hosts/api.ts";
import { FairStartNote } from "../setup/PlayButton.tsx";
import { FAR_AWAY, newGame, setup } from "../setup/setup.ts";
import { Terms } from "../setup/Terms.tsx";
import { useSetup } from "../setup/useSetup.ts";
import { useStart } from "../setup/useStart.ts";
import { words } from "../words/index.ts";

/** Starts the remembered game with every other seat open. */
export function InviteScreen() {
  const { rules, changes } = useSetup();
  const { start, problem } = useStart();
  const text = words.choosing;
  const create = async () => api.create(await newGame({ ...setup.value, level: FAR_AWAY, others: [] }));

  return (
    <Screen title={words.friends.invite} leave="home" narrow class="friends">
      <p>{words.friends.inviteHelp}</p>
      <nav class="pair" aria-label={text.steps}>
        <Door href="/games?for=friend" title={text.game} detail={rules?.name}>
          <img src={logoAddress} alt="" />
        </Door>
        <Door
          href="/house-rules?for=friend"
          title={text.houseRules}
          detail={changes > 0 ? text.changed(changes) : text.usualRules}
        >
          <Icon name="home" />
        </Door>
      </nav>
      <div class="panel">
        <Terms />
        <Segments
          label={text.starter}
          names={text.starters}
          value={setup.value.starter}
          onChange={(starter) => setup.change({ starter })}
        />
      </div>
      <Button class="primary" onClick={() => start(create)}>
        <Icon name="link" />
        {words.friends.getLink}
      </Button>
      <FairStartNote />
      <Problem text={problem} />
    </Screen>
  );
}
