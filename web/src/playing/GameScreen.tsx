import { justStarted } from "../choosing/useStart.ts";
import { IconLink, Pending, Screen } from "../frame/Screen.tsx";
import { rulesAddress } from "../guide/RulesScreen.tsx";
import { api } from "../server/api.ts";
import type { Game } from "../server/types.ts";
import { useReply } from "../server/useReply.ts";
import { words } from "../words/index.ts";
import { Controls } from "./Controls.tsx";
import { useKeys } from "./keys.ts";
import { Result } from "./Result.tsx";
import { Sitting } from "./Sitting.ts";
import { Tabletop } from "./Tabletop.tsx";
import { useProvenValue } from "./useProvenValue.ts";
import { useTable } from "./useTable.ts";

export function GameScreen({ id }: { id: string }) {
  // A new game is shown from its start, even if the computer has already opened.
  const { value: game, problem } = useReply(id, async () => justStarted(id) ?? api.game(id));
  if (game) return <Playing key={game.id} first={game} />;
  return (
    <Screen title={words.title} leave="home">
      <Pending problem={problem} />
    </Screen>
  );
}

function Playing({ first }: { first: Game }) {
  const sitting = useTable(() => new Sitting(first));
  useKeys(sitting, { u: () => sitting.undo(), r: () => sitting.redo(), h: () => sitting.hint() });

  const game = sitting.shown.value;
  const proven = useProvenValue(game);
  const tools = (
    <>
      <IconLink href={rulesAddress(game.rules.shortText)} icon="rules" label={words.howToPlay} />
      <IconLink href="/settings" icon="settings" label={words.settings.title} />
    </>
  );

  return (
    <Screen
      title={game.rules.name}
      subtitle={[...game.commentary.remarks, ...(proven ? [proven] : [])].join(" · ")}
      leave="home"
      tools={tools}
      class="playing"
    >
      <Tabletop table={sitting}>{game.state.over && !sitting.busy.value && <Result game={game} />}</Tabletop>
      <Controls sitting={sitting} />
    </Screen>
  );
}
