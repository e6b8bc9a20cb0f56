import type { ComponentChildren, JSX } from "preact";

interface Props {
  class?: string;
  /** Its name, where its words alone do not say enough. */
  label?: string;
  keys?: (string | undefined)[];
  /** Greyed and inert, but still focusable, so that its reason can be read and focus is never lost. */
  off?: boolean;
  /** Inert for a moment, without looking so. */
  busy?: boolean;
  pressed?: boolean;
  /** What it acts on, where that can change while its words stay. */
  subject?: string;
  onPress: () => void;
  children?: ComponentChildren;
}

export function Button({
  class: look = "button",
  label,
  keys,
  off,
  busy,
  pressed,
  subject,
  onPress,
  children,
}: Props): JSX.Element {
  return (
    <button
      type="button"
      class={off ? `${look} off` : look}
      aria-label={label}
      aria-keyshortcuts={keys?.join(" ") || undefined}
      aria-disabled={off || busy || undefined}
      aria-pressed={pressed}
      data-subject={subject}
      onClick={off || busy ? undefined : () => onPress()}
    >
      {children}
    </button>
  );
}
