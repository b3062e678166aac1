import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { reachable } from "../server/connection.ts";
import { words } from "../words/index.ts";
import { Icon, type IconName } from "./Icon.tsx";
import "./frame.css";

interface Props {
  title: string;
  subtitle?: string;
  /** The first screen has nowhere to go back to, and a game leads home. */
  leave?: "back" | "home" | "none";
  tools?: ComponentChildren;
  narrow?: boolean;
  class?: string;
  children?: ComponentChildren;
}

let screensShown = 0;

/** What every screen has: a way out, a heading that is also the tab's title, and the content. */
export function Screen({ title, subtitle, leave = "back", tools, narrow, class: name = "", children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = title === words.title ? title : words.pageTitle(title);
  }, [title]);
  useEffect(() => {
    // A screen reader is not told of a new screen unless focus moves into it.
    if (screensShown++ > 0) heading.current?.focus({ preventScroll: true });
  }, []);

  return (
    <div class={`screen ${narrow ? "narrow" : ""} ${name}`}>
      <header>
        {leave === "home" && <IconLink href="/" icon="home" label={words.home} />}
        {leave === "back" && <BackLink />}
        <h1 ref={heading} tabIndex={-1}>
          {title} {subtitle && <small>{subtitle}</small>}
        </h1>
        {tools}
      </header>
      <main>{children}</main>
    </div>
  );
}

export function IconLink({ href, icon, label }: { href: string; icon: IconName; label: string }) {
  return (
    <a class="round" href={href} aria-label={label} title={label}>
      <Icon name={icon} />
    </a>
  );
}

/** Leads home for someone who arrived straight at this screen. */
function BackLink() {
  const [arrivedHere] = useRef([screensShown === 0]).current;
  return arrivedHere ? (
    <IconLink href="/" icon="home" label={words.home} />
  ) : (
    <button type="button" class="round" aria-label={words.back} title={words.back} onClick={() => history.back()}>
      <Icon name="back" />
    </button>
  );
}

/** Stands in for content that has not arrived, or says why it will not. */
export function Pending({ problem }: { problem: string | undefined }) {
  return stillHolds(problem) ? <Problem text={problem} /> : <p class="pending">{words.loading}</p>;
}

export const stillHolds = (problem: string | null | undefined): problem is string =>
  !!problem && !(problem === words.unreachable && reachable.value);

export function Problem({ text }: { text: string | undefined }) {
  return stillHolds(text) ? (
    <p class="problem" role="alert">
      {text}
    </p>
  ) : null;
}

export function MissingScreen() {
  return <Screen title={words.missing} leave="home" />;
}
