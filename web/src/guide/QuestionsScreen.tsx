import { useLocation } from "preact-iso/router";
import { Diagram } from "../board/Diagram.tsx";
import { PlayButton } from "../choosing/PlayButton.tsx";
import { Pending, Screen } from "../frame/Screen.tsx";
import { api } from "../server/api.ts";
import type { Rules } from "../server/types.ts";
import { useReply } from "../server/useReply.ts";
import { words } from "../words/index.ts";
import { Example } from "./Example.tsx";
import { HouseRuleList } from "./HouseRuleList.tsx";
import { rulesAddress } from "./RulesScreen.tsx";

/** "Which Mancala do you play?". The answers so far are in the address, so Back undoes one. */
export function QuestionsScreen() {
  const given = useLocation().query.answers ?? "";
  return <Question key={given} answers={given.split(",").filter(Boolean)} />;
}

function Question({ answers }: { answers: string[] }) {
  const { value: step, problem } = useReply("", () => api.question(answers));
  return (
    <Screen title={words.questions.title} class="questions">
      {!step && <Pending problem={problem} />}
      {step?.question === null && <Found rules={step.rules} />}
      {step?.question && (
        <>
          <h2>
            <small>{words.questions.number(answers.length + 1)}</small> {step.question}
          </h2>
          <div class="cards examples">
            {step.answers.map(({ id, text, picture }) => (
              <a key={id} class="card" href={`/which?answers=${[...answers, id].join(",")}`}>
                <strong>{text}</strong>
                <Example picture={picture} />
              </a>
            ))}
          </div>
        </>
      )}
    </Screen>
  );
}

function Found({ rules }: { rules: Rules }) {
  const text = words.questions;
  return (
    <div class="found">
      <h2>{(rules.houseRules.length > 0 ? text.foundWithChanges : text.found)(rules.name)}</h2>
      <Diagram board={rules.board} layout={rules.start} />
      <HouseRuleList rules={rules} />
      <div class="actions">
        <PlayButton label={text.play} rules={rules.text} />
        <a class="aside-link" href={rulesAddress(rules.shortText)}>
          {words.howToPlay}
        </a>
        <a class="aside-link" href="/which">
          {text.again}
        </a>
      </div>
    </div>
  );
}
