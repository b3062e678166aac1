import { Card, Segments } from "../frame/controls.tsx";
import { Face } from "../frame/Face.tsx";
import { Pending } from "../frame/Screen.tsx";
import { api } from "../server/api.ts";
import { useReply } from "../server/useReply.ts";
import { words } from "../words/index.ts";
import { SetupScreen } from "./SetupScreen.tsx";
import { changeSetup, setup } from "./setup.ts";

export function OpponentsScreen() {
  const { value: levels, problem } = useReply("", api.levels);
  const text = words.choosing;
  const friend = { level: 0, name: text.friend, summary: text.friendSummary };
  return (
    <SetupScreen title={text.opponents}>
      <div class="panel">
        <Segments
          label={text.starter}
          names={setup.value.level > 0 ? text.starters : text.sharedStarters}
          value={setup.value.starter}
          onChange={(starter) => changeSetup({ starter })}
        />
      </div>
      <div class="cards faces" role="radiogroup" aria-label={text.opponent}>
        {[friend, ...(levels ?? [])].map(({ level, name, summary }) => (
          <Card
            key={level}
            group="opponent"
            chosen={level === setup.value.level}
            onChoose={() => changeSetup({ level })}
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
