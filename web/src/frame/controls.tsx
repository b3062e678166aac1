import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { words } from "../words/index.ts";
import { Icon } from "./Icon.tsx";
import "./controls.css";

interface CardProps {
  group: string;
  chosen: boolean;
  onChoose: () => void;
  class?: string;
  children: ComponentChildren;
}

/** One of a group of pictured choices: a radio button underneath. */
export function Card({ group, chosen, onChoose, class: name = "card", children }: CardProps) {
  return (
    <label class={name}>
      <input type="radio" name={group} checked={chosen} onChange={onChoose} />
      {children}
    </label>
  );
}

interface SegmentsProps<T extends string> {
  label: string;
  names: Record<T, string>;
  value: T;
  onChange: (value: T) => void;
}

export function Segments<T extends string>({ label, names, value, onChange }: SegmentsProps<T>) {
  const id = useId();
  return (
    <div class="row wrap" role="radiogroup" aria-labelledby={id}>
      <strong id={id}>{label}</strong>
      <div class="segments">
        {(Object.keys(names) as T[]).map((key) => (
          <Card key={key} class="segment" group={id} chosen={key === value} onChoose={() => onChange(key)}>
            {names[key]}
          </Card>
        ))}
      </div>
    </div>
  );
}

function Caption({ label, help }: { label: string; help: string | undefined }) {
  return (
    <span>
      <strong>{label}</strong> {help && <small>{help}</small>}
    </span>
  );
}

export function Switch(props: { label: string; help?: string; on: boolean; onChange: (on: boolean) => void }) {
  return (
    <label class="row">
      <Caption label={props.label} help={props.help} />
      <input type="checkbox" class="switch" checked={props.on} onChange={() => props.onChange(!props.on)} />
    </label>
  );
}

interface StepperProps {
  label: string;
  help?: string;
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
}

export function Stepper({ label, help, value, min, max, onChange }: StepperProps) {
  const step = (to: number, icon: "minus" | "plus", name: string) => {
    const allowed = to >= min && to <= max;
    return (
      <button
        type="button"
        class="round"
        aria-label={name}
        aria-disabled={!allowed}
        onClick={() => allowed && onChange(to)}
      >
        <Icon name={icon} />
      </button>
    );
  };
  return (
    <div class="row">
      <Caption label={label} help={help} />
      <div class="stepper">
        {step(value - 1, "minus", words.fewer(label))}
        <output aria-label={label}>{value}</output>
        {step(value + 1, "plus", words.more(label))}
      </div>
    </div>
  );
}
