import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";

interface ToggleProps {
  label: string;
  hint?: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Toggle({ label, hint, on, onChange }: ToggleProps): JSX.Element {
  return (
    <label class="toggle">
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
      <input type="checkbox" checked={on} onChange={(event) => onChange(event.currentTarget.checked)} />
    </label>
  );
}

interface ChoiceProps<T> {
  legend: string;
  chosen: Signal<T>;
  options: { value: T; label: string; hint?: string }[];
}

export function Choice<T extends string>({ legend, chosen, options }: ChoiceProps<T>): JSX.Element {
  return (
    <fieldset class="choice">
      <legend>{legend}</legend>
      {options.map(({ value, label, hint }) => (
        <label key={value}>
          <input type="radio" name={legend} checked={chosen.value === value} onChange={() => setTo(chosen)(value)} />
          {label}
          {hint && <small>{hint}</small>}
        </label>
      ))}
    </fieldset>
  );
}

export function TextField({
  label,
  value,
  code,
}: {
  label: string;
  value: Signal<string>;
  code?: boolean;
}): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        class={code ? "code" : undefined}
        autocomplete="off"
        autocapitalize={code ? "characters" : "words"}
        spellcheck={false}
        value={value.value}
        onInput={(event) => setTo(value)(event.currentTarget.value)}
      />
    </label>
  );
}

interface FormProps {
  class: string;
  onSubmit: () => void;
  children: ComponentChildren;
}

export function Form({ class: look, onSubmit, children }: FormProps): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  return (
    <form class={look} onSubmit={submit}>
      {children}
    </form>
  );
}

/** A handler that stores its argument. */
export function setTo<T>(target: Signal<T>): (value: T) => void {
  return (value) => {
    target.value = value;
  };
}
