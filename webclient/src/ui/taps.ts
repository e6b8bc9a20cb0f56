import { afterPaint } from "./frame";
import { CONTROLS, rest, resting } from "./resting";

// Whatever comes under the finger after a tap rests for a moment, so that a tap aimed at what stood there before
// cannot reach it. Each tap that is ignored starts the rest again.

/** Taps on a busy move that come faster than this are a slip of the finger, and slower ones are each meant. */
const BURST_MS = 250;
/** How long a finger is taken to stay where it tapped. */
const HOVER_MS = 3000;
/** A second tap lands near the first, not on it. */
const NEAR = [
  [0, 0],
  [-12, 0],
  [12, 0],
  [0, -12],
  [0, 12],
] as const;

interface Point {
  x: number;
  y: number;
  control?: Element;
  meaning?: string;
}

let points: Point[] = [];
let hoverTimer: number | undefined;

function look({ x, y }: Point): Point {
  const hit = document.elementFromPoint(x, y);
  if (hit instanceof HTMLDialogElement) return { x, y, control: hit }; // Its backdrop, which closes it.
  const control = hit?.closest<HTMLElement>(CONTROLS) ?? undefined;
  const words = control?.getAttribute("aria-label") ?? control?.textContent;
  return { x, y, control, meaning: `${words} ${control?.dataset.subject}` };
}

/** Set from a change of the page until the points have been looked at again. */
let callOffLook: (() => void) | undefined;

function restWhatChanged(): void {
  callOffLook?.();
  callOffLook = undefined;
  const before = points;
  points = before.map(look);
  for (const [i, { control, meaning }] of points.entries())
    if (control && (control !== before[i]?.control || meaning !== before[i].meaning)) rest(control);
}

const changes = new MutationObserver(() => {
  callOffLook ??= afterPaint(restWhatChanged);
});

function hover({ clientX, clientY }: MouseEvent): void {
  points = NEAR.map(([dx, dy]) => look({ x: clientX + dx, y: clientY + dy }));
  changes.observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["aria-label", "data-subject", "open"],
  });
  clearTimeout(hoverTimer);
  hoverTimer = setTimeout(() => changes.disconnect(), HOVER_MS);
}

function guard(event: MouseEvent): void {
  const click = event.type === "click";
  if (click && !event.detail) return; // A key or a screen reader names its control, and aims at no point.
  if (callOffLook) restWhatChanged();
  // A click falls where its finger came down, and those points have been watched since.
  if (!click || points[0]?.control !== (event.target as Element).closest(CONTROLS)) hover(event);
  const aimed = points[0]?.control;
  const ignored = aimed && resting.value.get(aimed);
  if (ignored) rest(aimed, ignored.ms);
  else if (click && aimed?.matches("[aria-disabled][data-subject]")) rest(aimed, BURST_MS);
  if (ignored && click) {
    event.preventDefault();
    event.stopPropagation();
  }
}

export function guardTaps(): void {
  for (const type of ["pointerdown", "click"] as const) addEventListener(type, guard, { capture: true });
}
