import { Before } from "../board/Diagram.tsx";
import { Card } from "../frame/controls.tsx";
import { Icon } from "../frame/Icon.tsx";
import { Pending } from "../frame/Screen.tsx";
import { rulesAddress } from "../guide/RulesScreen.tsx";
import { api } from "../server/api.ts";
import { useReply } from "../server/useReply.ts";
import { words } from "../words/index.ts";
import { SetupScreen } from "./SetupScreen.tsx";
import { chooseVariant, setup, variantOf } from "./setup.ts";

export function GamesScreen() {
  const { value: variants, problem } = useReply("", api.variants);
  const { rules, shelved } = setup.value;
  return (
    <SetupScreen title={words.choosing.games}>
      {!variants && <Pending problem={problem} />}
      <div class="cards" role="radiogroup" aria-label={words.choosing.game}>
        {variants?.map(({ id, name, summary, picture }) => {
          const chosen = id === variantOf(rules);
          return (
            <div key={id} class="game-card">
              <Card group="game" chosen={chosen} onChoose={() => chooseVariant(id)}>
                <Before picture={picture} />
                <strong>{name}</strong> <small>{summary}</small>
              </Card>
              <a href={rulesAddress(chosen ? rules : (shelved[id] ?? id))} aria-label={words.howToPlayGame(name)}>
                {words.howToPlay}
              </a>
            </div>
          );
        })}
      </div>
      <WhichDoor />
    </SetupScreen>
  );
}

export function WhichDoor() {
  return (
    <a class="card door which" href="/which">
      <Icon name="question" />
      <span>
        <strong>{words.questions.title}</strong> <small>{words.questions.invitation}</small>
      </span>
    </a>
  );
}
