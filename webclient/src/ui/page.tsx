import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { text } from "../text";
import { LanguageSwitch } from "../text/switch";
import { Back } from "./back";
import { classes } from "./classes";

export function useTitle(page: string): void {
  const title = text.title({ page });
  useEffect(() => {
    document.title = title;
  }, [title]);
}

interface Props {
  title: string;
  class?: string;
  /** Stands at the end of the heading. */
  action?: ComponentChildren;
  children: ComponentChildren;
}

/** A scrolling page of panels, with the way back. */
export function Page({ title, class: look, action, children }: Props): JSX.Element {
  useTitle(title);
  return (
    <main class={classes("page", look)}>
      <header>
        <Back />
        <h1>{title}</h1>
        {action}
      </header>
      {children}
      <LanguageSwitch />
    </main>
  );
}
