import { signal } from "@preact/signals";

export const CONTROLS = "a, button, label";

/** Longer than a double tap, and shorter than reading a new button takes. */
const REST_MS = 400;

/** The controls that take no tap just now, since it would be meant for something else. */
export const resting = signal(new Map<Element, { ms: number; timer: number }>());

function mark(control: Element, rests: boolean): void {
  // A Button marks itself, and a dialog's mark would stand for all that is in it.
  if (control.matches("[type=button], dialog")) return;
  if (rests) control.setAttribute("aria-disabled", "true");
  else control.removeAttribute("aria-disabled");
}

/** Starts a control's rest, or starts it again. */
export function rest(control: Element, ms = REST_MS): void {
  clearTimeout(resting.value.get(control)?.timer);
  const timer = setTimeout(() => {
    resting.value = new Map([...resting.value].filter(([other]) => other !== control));
    mark(control, false);
  }, ms);
  resting.value = new Map(resting.value).set(control, { ms, timer });
  mark(control, true);
}
