import { useComputed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { classes } from "./classes";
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
  /** If it returns a promise, the button shows that the tap was taken, and takes no other until that settles. */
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
  // Only a change to its own rest draws it again.
  const rests = useComputed(() => resting.value.has(self.current as Element)).value;
  const [pending, press] = useOnce(onPress);
  const explain = excuse ? () => toast(excuse) : undefined;
  return (
    <button
      ref={self}
      type="button"
      class={classes(look, off && "off", pending && "taken")}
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
