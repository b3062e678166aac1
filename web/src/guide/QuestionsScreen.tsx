import { useLocation } from "preact-iso/router";
import { Before, Diagram } from "../board/Diagram.tsx";
import { rulesAddress } from "../frame/addresses.ts";
import { Button } from "../frame/controls.tsx";
import { Icon } from "../frame/Icon.tsx";
import { Pending, Screen } from "../frame/Screen.tsx";
import { api } from "../hosts/api.ts";
import type { Rules } from "../server/types.ts";
import { useReply } from "../server/useReply.ts";
import { chooseRules, setup } from "../setup/setup.ts";
import { words } from "../words/index.ts";
import { Example } from "./Example.tsx";
import { HouseRuleList } from "./HouseRuleList.tsx";

/** "Which Mancala do you play?". The answers so far are in the address, so Back undoes one. */
export function QuestionsScreen() {
  const { answers = "", none } = useLocation().query;
  return <Question key={`${answers} ${none}`} answers={answers.split(",").filter(Boolean)} none={none !== undefined} />;
}

function Question({ answers, none }: { answers: string[]; none: boolean }) {
  const elsewhere = `/which?answers=${answers.join(",")}&none`;
  const { value: step, problem } = useReply("", () => api.question(answers));
  return (
    <Screen title={words.questions.title} class="questions">
      {!step && <Pending problem={problem} />}
      {step && none && <Relatives ids={step.relatives} />}
      {step?.question === null && !none && <Found rules={step.rules} elsewhere={elsewhere} />}
      {step?.question && !none && (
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
          <a class="pill none-of-these" href={elsewhere}>
            {words.questions.none}
          </a>
        </>
      )}
    </Screen>
  );
}

/** The games that the questions cannot tell apart, each leading to its rules. */
function Relatives({ ids }: { ids: string[] }) {
  const { value: variants, problem } = useReply("", api.variants);
  if (!variants) return <Pending problem={problem} />;
  return (
    <>
      <h2>{words.questions.relatives}</h2>
      <div class="cards examples">
        {variants
          .filter(({ id }) => ids.includes(id))
          .map(({ id, name, origin, summary, picture }) => (
            <a key={id} class="card" href={rulesAddress(id)}>
              <Before picture={picture} />
              <strong>{name}</strong> <small>{origin}</small> {summary}
            </a>
          ))}
      </div>
      <a class="aside-link" href="/games">
        {words.questions.allGames}
      </a>
    </>
  );
}

function Found({ rules, elsewhere }: { rules: Rules; elsewhere: string }) {
  const text = words.questions;
  const { route } = useLocation();

  /** These rules and nothing besides. Who plays them is asked next. */
  function choose() {
    chooseRules(rules.text);
    setup.change({ handicap: 0, randomStart: false, fairStart: false });
    route("/opponents");
  }

  return (
    <div class="found">
      <h2>{(rules.houseRules.length > 0 ? text.foundWithChanges : text.found)(rules.name)}</h2>
      <Diagram board={rules.board} layout={rules.start} />
      <HouseRuleList rules={rules} />
      <div class="actions">
        <Button class="primary" onClick={choose}>
          <Icon name="play" />
          {text.play}
        </Button>
        <a class="aside-link" href={elsewhere}>
          {text.notMine}
        </a>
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
