import { options } from "preact";

/** Looks at the page before a render, and returns what to do after it. */
type Watcher = () => (() => void) | undefined;

const watchers: Watcher[] = [];

export function aroundEachRender(watcher: Watcher): void {
  watchers.push(watcher);
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      const afterwards = watchers.map((before) => before());
      render();
      for (const after of afterwards) after?.();
    });
}
