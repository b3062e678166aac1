import { useEffect, useState } from "preact/hooks";
import { justStarted } from "../choosing/useStart.ts";
import { Icon } from "../frame/Icon.tsx";
import { IconLink, Pending, Screen } from "../frame/Screen.tsx";
import { rulesAddress } from "../guide/RulesScreen.tsx";
import { api } from "../server/api.ts";
import type { Choice, Game, Trail } from "../server/types.ts";
import { useReply } from "../server/useReply.ts";
import { settings } from "../settings/settings.ts";
import { words } from "../words/index.ts";
import { useKeys } from "./keys.ts";
import { LiveBoard } from "./LiveBoard.tsx";
import { Players } from "./Players.tsx";
import { Result } from "./Result.tsx";
import { Sitting } from "./Sitting.ts";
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
  const [previewPit, setPreviewPit] = useState<number | null>(null);

  const game = sitting.shown.value;
  const choices = sitting.busy.value ? [] : game.choices;
  const previewed = choices.find(({ trail }) => previewPit !== null && trail.pit === previewPit);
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
      subtitle={game.commentary.remarks.join(" · ")}
      leave="home"
      tools={tools}
      class="playing"
    >
      <Players sitting={sitting} />
      {/* biome-ignore lint/a11y: a tap anywhere skips a move; Escape does the same. */}
      <div class="table" onClick={() => sitting.sower.skip()}>
        <LiveBoard sitting={sitting} trail={marked && visiblePart(marked.trail)} onPreview={setPreviewPit} />
        {game.state.over && !sitting.busy.value && <Result game={game} />}
      </div>
      <p class="caption">{caption(sitting, previewed)}</p>
      <Controls sitting={sitting} choices={choices} />
      <div class="unseen" role="status">
        <p key={serial}>{text}</p>
      </div>
    </Screen>
  );
}

function Controls({ sitting, choices }: { sitting: Sitting; choices: Choice[] }) {
  const { canUndo, canRedo } = sitting.shown.value;
  const allowed = { undo: canUndo, redo: canRedo, hint: choices.length > 0 };
  return (
    <div class="controls">
      {choices
        .filter(({ label }) => label !== null)
        .map(({ move, label }) => (
          <button key={move} type="button" class="pill offer" onClick={() => sitting.play(move)}>
            {label}
          </button>
        ))}
      {(["undo", "redo", "hint"] as const).map((action) => (
        <button
          key={action}
          type="button"
          class="pill"
          aria-disabled={!allowed[action]}
          onClick={() => sitting[action]()}
        >
          <Icon name={action} />
          <span>{words.game[action]}</span>
        </button>
      ))}
    </div>
  );
}

/** Where a move ends and what it wins would give away the counts that traditional play hides. */
function visiblePart(trail: Trail): Trail {
  return settings.value.traditional ? { ...trail, end: null, taken: [], gain: 0 } : trail;
}

function caption(sitting: Sitting, previewed: Choice | undefined): string {
  const game = sitting.shown.value;
  if (sitting.offline.value) return words.reconnecting;
  if (previewed && previewed.move !== sitting.hinted.value && !settings.value.traditional) {
    return words.game.outlook(previewed.move, previewed.outlook);
  }
  const opening = game.choices.length > 0 && !sitting.busy.value ? words.game.begin : "";
  return sitting.aside.value ?? (sitting.caption.value || opening);
}
