import { useEffect, useState } from "preact/hooks";
import { justStarted } from "../choosing/useStart.ts";
import { IconLink, Pending, Screen } from "../frame/Screen.tsx";
import { rulesAddress } from "../guide/RulesScreen.tsx";
import { api } from "../server/api.ts";
import type { Choice, Game, Trail } from "../server/types.ts";
import { useReply } from "../server/useReply.ts";
import { settings } from "../settings/settings.ts";
import { words } from "../words/index.ts";
import { Controls } from "./Controls.tsx";
import { useKeys } from "./keys.ts";
import { LiveBoard } from "./LiveBoard.tsx";
import { Players } from "./Players.tsx";
import { Result } from "./Result.tsx";
import { Sitting } from "./Sitting.ts";
import { useProvenValue } from "./useProvenValue.ts";
import "./playing.css";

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
  const [sitting] = useState(() => new Sitting(first));
  useEffect(() => () => sitting.close(), [sitting]);
  useKeys(sitting);

  const game = sitting.shown.value;
  const proven = useProvenValue(game);
  const choices = sitting.choices.value;
  const previewed = choices.find((choice) => choice === sitting.previewed.value);
  const marked = previewed ?? choices.find(({ move }) => move === sitting.hinted.value);
  const { text, serial } = sitting.announcement.value;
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
      <Players sitting={sitting} />
      {/* biome-ignore lint/a11y: a tap anywhere skips a move; Escape does the same. */}
      <div class="table" onClick={() => sitting.dismiss()}>
        <LiveBoard sitting={sitting} trail={marked && visiblePart(marked.trail)} />
        {game.state.over && !sitting.busy.value && <Result game={game} />}
      </div>
      <p class="caption">{caption(sitting, previewed)}</p>
      <Controls sitting={sitting} />
      <div class="unseen" role="status">
        <p key={serial}>{text}</p>
      </div>
    </Screen>
  );
}

/** Where a move ends and what it wins would give away the counts that traditional play hides. */
function visiblePart(trail: Trail): Trail {
  return settings.value.traditional ? { ...trail, end: null, taken: [], gain: 0 } : trail;
}

function caption(sitting: Sitting, previewed: Choice | undefined): string {
  const game = sitting.shown.value;
  if (sitting.outage.value !== null) return sitting.outage.value;
  if (previewed && previewed.move !== sitting.hinted.value && !settings.value.traditional) {
    const pit = game.rules.board.holes[previewed.trail.pit ?? -1];
    const byArrow = sitting.ways.value.includes(previewed);
    return words.game.outlook(
      pit && !byArrow ? words.game.pitName(pit.name) : (previewed.label ?? ""),
      previewed.outlook,
    );
  }
  if (sitting.aside.value !== null) return sitting.aside.value;
  const arranger = sitting.arranger.value;
  if (arranger) return arranger.inHand > 0 ? words.arranging.inHand(arranger.inHand) : words.arranging.help;
  if (sitting.asking.value !== null && !sitting.busy.value) return words.game.whichWay;
  const opening = game.choices.length > 0 && !sitting.busy.value ? words.game.begin : "";
  return sitting.caption.value || opening;
}
