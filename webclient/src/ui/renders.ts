// When Preact draws, and who looks at the page before and after.
import { options } from "preact";
import { afterPaint } from "./frame";

/** Looks at the page before a render, and returns what to do after it. */
type Watcher = () => (() => void) | undefined;

const watchers: Watcher[] = [];
let due: (() => void) | undefined;
let showingPress = false;
/** Only some browsers' clicks say what made them. */
let byFinger = false;

export function aroundEachRender(watcher: Watcher): void {
  watchers.push(watcher);
}

function renderIfDue(): void {
  const render = due;
  due = undefined;
  if (!render) return;
  const afterwards = watchers.map((before) => before());
  render();
  for (const after of afterwards) after?.();
}

function catchUp(): void {
  showingPress = false;
  renderIfDue();
}

/** A finger's tap at the table acts at once, and is painted as a pressed button before all that it changes is drawn. */
function showPressFirst({ target, detail }: MouseEvent): void {
  if (!byFinger || !detail || !(target instanceof Element && target.closest(".table main button"))) return;
  showingPress = true;
  afterPaint(catchUp);
}

/** Call it before anything else listens for input, which must never meet controls that are out of date. */
export function scheduleRenders(): void {
  options.debounceRendering = (render) => {
    due = render;
    if (!showingPress) queueMicrotask(renderIfDue);
  };
  for (const input of ["pointerdown", "click", "keydown"]) addEventListener(input, catchUp, { capture: true });
  addEventListener(
    "pointerdown",
    ({ pointerType }) => {
      byFinger = pointerType === "touch";
    },
    { capture: true },
  );
  addEventListener("click", showPressFirst, { capture: true });
}
