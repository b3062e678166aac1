import { useState } from "preact/hooks";
import { Card, Segments, Stepper } from "../frame/controls.tsx";
import { Face } from "../frame/Face.tsx";
import { Pending } from "../frame/Screen.tsx";
import { api } from "../hosts/api.ts";
import { hasServer } from "../server/origin.ts";
import { useReply } from "../server/useReply.ts";
import { chooseOpponent, FAR_AWAY, opponentsOf, setup } from "../setup/setup.ts";
import { Terms } from "../setup/Terms.tsx";
import { useOptions, useSetup } from "../setup/useSetup.ts";
import { words } from "../words/index.ts";
import { SetupScreen } from "./SetupScreen.tsx";

export function OpponentsScreen() {
  const { value: levels, problem } = useReply("", api.levels);
  const { rules } = useSetup();
  const { options, values, change } = useOptions();
  const opponents = opponentsOf(setup.value, rules?.board.seats.length ?? 2);
  const [wanted, setWanted] = useState("0");
  const editing = Math.min(Number(wanted), opponents.length - 1);
  const text = words.choosing;
  const friend = { level: 0, name: text.friend, summary: text.friendSummary };
  const farAway = { level: FAR_AWAY, name: words.friends.farAway, summary: words.friends.farAwaySummary };
  const players = options.find(({ name }) => name === "players");

  return (
    <SetupScreen title={text.opponents}>
      <div class="panel">
        {players && (
          <Stepper
            label={players.label}
            value={Number(values.players)}
            min={players.min ?? 0}
            max={players.max ?? 0}
            onChange={(count) => change(players, count)}
          />
        )}
        <Segments
          label={text.starter}
          names={opponents.includes(0) ? text.sharedStarters : text.starters}
          value={setup.value.starter}
          onChange={(starter) => setup.change({ starter })}
        />
        {opponents.includes(FAR_AWAY) && <Terms />}
      </div>
      {opponents.length > 1 && (
        <div class="cards faces seats" role="radiogroup" aria-label={text.seats}>
          {opponents.map((level, nth) => (
            <Card key={nth} group="seat" chosen={nth === editing} onChoose={() => setWanted(String(nth))}>
              <Face level={level || null} />
              <strong>{text.player(nth + 2)}</strong>
            </Card>
          ))}
        </div>
      )}
      {opponents.length > 1 && <h2>{text.whoIs(editing + 2)}</h2>}
      <div class="cards faces" role="radiogroup" aria-label={text.opponent}>
        {[friend, ...(hasServer ? [farAway] : []), ...(levels ?? [])].map(({ level, name, summary }) => (
          <Card
            key={level}
            group="opponent"
            chosen={level === opponents[editing]}
            onChoose={() => chooseOpponent(opponents, editing, level)}
          >
            <Face level={level || null} />
            <strong>{name}</strong> {level > 0 && <em>{text.level(level)}</em>} <small>{summary}</small>
          </Card>
        ))}
      </div>
      {!levels && <Pending problem={problem} />}
    </SetupScreen>
  );
}
