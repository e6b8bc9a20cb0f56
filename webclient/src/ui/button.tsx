import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { useOnce } from "./once";
import { resting } from "./resting";
import { toast } from "./toast";

interface Props {
  class?: string;
  /** Its name, where its words alone do not say enough. */
  label?: string;
  keys?: (string | undefined)[];
  /** Greyed and inert, but still focusable, so that its reason can be read and focus is never lost. */
  off?: boolean;
  /** What a press is told while it is off. */
  excuse?: string;
  /** Inert for a moment, without looking so. */
  busy?: boolean;
  pressed?: boolean;
  /** What it acts on, where that can change while its words stay. */
  subject?: string;
  /** If it returns a promise, the button is busy until that settles. */
  onPress: () => unknown;
  children?: ComponentChildren;
}

export function Button({
  class: look = "button",
  label,
  keys,
  off,
  excuse,
  busy,
  pressed,
  subject,
  onPress,
  children,
}: Props): JSX.Element {
  const self = useRef<HTMLButtonElement>(null);
  const rests = [...resting.value.keys()].some((control) => control === self.current);
  const [pending, press] = useOnce(onPress);
  const explain = excuse ? () => toast(excuse) : undefined;
  return (
    <button
      ref={self}
      type="button"
      class={off ? `${look} off` : look}
      aria-label={label}
      aria-keyshortcuts={keys?.join(" ") || undefined}
      aria-disabled={off || busy || rests || pending || undefined}
      aria-pressed={pressed}
      data-subject={subject}
      onClick={off ? explain : busy ? undefined : press}
    >
      {children}
    </button>
  );
}
