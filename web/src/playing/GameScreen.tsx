import { useEffect } from "preact/hooks";
import { justStarted } from "../choosing/useStart.ts";
import { IconLink, Pending, Screen } from "../frame/Screen.tsx";
import { arrive } from "../friends/arrival.ts";
import { PendingOffer } from "../friends/PendingOffer.tsx";
import { SeatNews } from "../friends/SeatNews.tsx";
import { rulesAddress } from "../guide/RulesScreen.tsx";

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
  const { value, problem } = useReply(id, async (): ReturnType<typeof arrive> => {
    const game = justStarted(id);
    return game ? { game } : arrive(id);
  });
  if (value) return <Playing key={value.game.id} first={value.game} remark={value.remark} />;
  return (
    <Screen title={words.title} leave="home">
      <Pending problem={problem} />
    </Screen>
  );
}

function Playing({ first, remark }: { first: Game; remark: string | undefined }) {
  const sitting = useTable(() => new Sitting(first));
  useKeys(sitting, { u: () => sitting.undo(), r: () => sitting.redo(), h: () => sitting.hint() });

  useEffect(() => {
    if (remark) sitting.say(remark);
  }, []);

  const game = sitting.shown.value;
  const { offer } = sitting.latest.value;
  const watching = (game.remote && sitting.company.presence.value?.watching) || 0;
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
      subtitle={[...game.commentary.remarks, proven, watching && words.friends.watching(watching)]
        .filter(Boolean)
        .join(" · ")}
      leave="home"
      tools={tools}
      class="playing"
    >
      <Tabletop
        table={sitting}
        speech={offer && !sitting.outage.value ? <PendingOffer sitting={sitting} offer={offer} /> : undefined}
        news={({ number }) => <SeatNews sitting={sitting} number={number} />}
      >
        {game.state.over && !sitting.busy.value && <Result game={game} />}
      </Tabletop>
      <Controls sitting={sitting} />
    </Screen>
  );
}
