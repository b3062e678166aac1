import type { ComponentChildren } from "preact";
import { LayoutDiagram } from "../board/Diagram.tsx";
import { Face } from "../frame/Face.tsx";
import { Icon } from "../frame/Icon.tsx";
import { IconLink, Problem, Screen } from "../frame/Screen.tsx";
import { rulesAddress } from "../guide/RulesScreen.tsx";
import { words } from "../words/index.ts";
import { PlayButton } from "./PlayButton.tsx";
import { setup } from "./setup.ts";
import { Unfinished } from "./Unfinished.tsx";
import { useSetup } from "./useSetup.ts";
import "./choosing.css";

export function HomeScreen() {
  const { rules, problem, opponent, changes, line } = useSetup();
  const text = words.choosing;
  return (
    <Screen
      title={words.title}
      leave="none"
      class="home"
      tools={<IconLink href="/settings" icon="settings" label={words.settings.title} />}
    >
      <div class="hero">{rules && <LayoutDiagram board={rules.board} layout={rules.start} fibres />}</div>
      <div class="invitation">
        <PlayButton />
        <p>{line}</p>
        <Problem text={problem} />
      </div>
      <Unfinished />
      <nav class="doors" aria-label={text.steps}>
        <Door href="/games" title={text.game} now={rules?.name}>
          <img src="/icon.svg" alt="" />
        </Door>
        <Door href="/opponents" title={text.opponent} now={opponent}>
          <Face level={setup.value.level || null} />
        </Door>
        <Door href="/house-rules" title={text.houseRules} now={changes > 0 ? text.changed(changes) : text.usualRules}>
          <Icon name="home" />
        </Door>
        <Door
          href={rulesAddress(rules?.shortText ?? setup.value.rules)}
          title={words.howToPlay}
          now={text.withPictures}
        >
          <Icon name="rules" />
        </Door>
      </nav>
      <a class="aside-link" href="/which">
        {words.questions.title}
      </a>
    </Screen>
  );
}

function Door({
  href,
  title,
  now,
  children,
}: {
  href: string;
  title: string;
  now: string | undefined;
  children: ComponentChildren;
}) {
  return (
    <a class="card door" href={href}>
      {children}
      <span>
        <strong>{title}</strong> <small>{now}</small>
      </span>
    </a>
  );
}
