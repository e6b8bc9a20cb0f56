import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { follow, homePath, route } from "../router";
import { text } from "../text";
import { classes } from "./classes";
import { Icon } from "./icon";
import { KEYS } from "./keys";

interface Props {
  title: string;
  class?: string;
  /** Stands at the end of the heading. */
  action?: ComponentChildren;
  children: ComponentChildren;
}

/** A scrolling page of panels, with the way back. */
export function Page({ title, class: look, action, children }: Props): JSX.Element {
  useEffect(() => {
    document.title = text.title(title, false);
  }, [title]);
  return (
    <main class={classes("page", look)}>
      <header>
        <a
          class="icon-button"
          href={homePath()}
          aria-label={route.value.table ? text.header.backToTable : text.header.lobby}
          aria-keyshortcuts={KEYS.lobby.join(" ")}
          onClick={follow}
        >
          <Icon name="back" />
        </a>
        <h1>{title}</h1>
        {action}
      </header>
      {children}
    </main>
  );
}
