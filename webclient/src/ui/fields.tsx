import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { text } from "../text";
import { Button } from "./button";
import { classes } from "./classes";
import { copyLink } from "./copy";
import { useOnce } from "./once";
import { setTo } from "./set-to";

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
  options: { value: T; label: string }[];
}

export function Choice<T extends string>({ legend, chosen, options }: ChoiceProps<T>): JSX.Element {
  return (
    <fieldset class="choice">
      <legend>{legend}</legend>
      {options.map(({ value, label }) => (
        <label key={value}>
          <input type="radio" name={legend} checked={chosen.value === value} onChange={() => setTo(chosen)(value)} />
          {label}
        </label>
      ))}
    </fieldset>
  );
}

interface SelectProps {
  label: string;
  value: string;
  options: { value: string; label: string }[];
  onChange: (value: string) => void;
}

export function Select({ label, value, options, onChange }: SelectProps): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}

export function TextField({
  label,
  value,
  code,
  exact,
}: {
  label: string;
  value: Signal<string>;
  code?: boolean;
  /** Keeps a phone's keyboard from changing what is typed. */
  exact?: boolean;
}): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        class={code ? "code" : undefined}
        autocomplete="off"
        autocapitalize={code ? "characters" : exact ? "none" : "sentences"}
        autocorrect={exact ? "off" : undefined}
        spellcheck={false}
        value={value.value}
        onInput={(event) => setTo(value)(event.currentTarget.value)}
      />
    </label>
  );
}

export function CopyField({ label, value }: { label: string; value: string }): JSX.Element {
  return (
    <div class="inline">
      <label class="field">
        <span>{label}</span>
        <input type="text" readOnly value={value} />
      </label>
      <Button onPress={() => copyLink(value)}>{text.menu.copy}</Button>
    </div>
  );
}

interface AskProps {
  label: string;
  action: string;
  initial?: string;
  code?: boolean;
  primary?: boolean;
  /** A field that began empty is emptied again if this resolves to true. */
  onAnswer: (typed: string) => Promise<unknown> | undefined;
}

/** One field with its button. */
export function Ask({ label, action, initial = "", code, primary, onAnswer }: AskProps): JSX.Element {
  const typed = useSignal(initial);
  const emptied = useRef(false);
  const submit = async (): Promise<void> => {
    if (emptied.current && !typed.value) return; // It is the same press again.
    const sent = typed.value;
    emptied.current = (await onAnswer(sent)) === true && !initial;
    if (emptied.current) typed.value = typed.value.replace(sent, ""); // What was typed meanwhile stays.
  };
  return (
    <Form class="inline" onSubmit={submit}>
      <TextField label={label} value={typed} code={code} />
      <button type="submit" class={primary ? "button primary" : "button"}>
        {action}
      </button>
    </Form>
  );
}

interface FormProps {
  class: string;
  /** If it returns a promise, the form takes nothing more until that settles. */
  onSubmit: () => unknown;
  children: ComponentChildren;
}

export function Form({ class: look, onSubmit, children }: FormProps): JSX.Element {
  const [pending, send] = useOnce(onSubmit);
  const submit = (event: Event): void => {
    event.preventDefault();
    send();
  };
  return (
    <form class={classes(look, pending && "sent")} onSubmit={submit}>
      {children}
    </form>
  );
}
