// Whatever comes under the finger after a tap rests for a moment, so that a tap aimed at what stood there before
// cannot reach it. Each tap that is ignored starts the rest again.

const REST_MS = 400;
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
/** A dialog counts, since a tap beside it closes it. */
const CONTROLS = "a, button, label, input, summary, dialog";
const RESTING = "data-resting";

interface Spot {
  x: number;
  y: number;
  control?: Element;
  meaning?: string;
}

let spots: Spot[] = [];
let hoverTimer: number | undefined;
let restTimer: number | undefined;
const resting = new Set<Element>();

function spotsAt(points: Spot[]): Spot[] {
  // The pointer passes through a resting control, and so would this look.
  for (const control of resting) control.removeAttribute(RESTING);
  const found = points.map(({ x, y }) => {
    const control = document.elementFromPoint(x, y)?.closest<HTMLElement>(CONTROLS) ?? undefined;
    const words = control?.localName === "dialog" ? "" : (control?.getAttribute("aria-label") ?? control?.textContent);
    return { x, y, control, meaning: `${words} ${control?.dataset.subject}` };
  });
  for (const control of resting) control.setAttribute(RESTING, "");
  return found;
}

function rest(control: Element): void {
  resting.add(control);
  control.setAttribute(RESTING, "");
  clearTimeout(restTimer);
  restTimer = setTimeout(() => {
    for (const rested of resting) rested.removeAttribute(RESTING);
    resting.clear();
  }, REST_MS);
}

const changes = new MutationObserver(() => {
  const before = spots;
  spots = spotsAt(before);
  for (const [i, { control, meaning }] of spots.entries())
    if (control && (control !== before[i]?.control || meaning !== before[i].meaning)) rest(control);
});

function hover({ clientX, clientY }: MouseEvent): void {
  spots = spotsAt(NEAR.map(([dx, dy]) => ({ x: clientX + dx, y: clientY + dy })));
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
  // A key or a screen reader names its control, and aims at no place.
  if (event.type === "click" && event.detail === 0) return;
  hover(event);
  const aimed = spots[0]?.control;
  if (aimed && resting.has(aimed)) {
    rest(aimed);
    if (event.type !== "click") return;
    event.preventDefault();
    event.stopPropagation();
  } else if (event.type === "click" && aimed?.hasAttribute("aria-disabled")) {
    rest(aimed);
  }
}

export function guardTaps(): void {
  for (const type of ["pointerdown", "click"] as const) addEventListener(type, guard, { capture: true });
}
