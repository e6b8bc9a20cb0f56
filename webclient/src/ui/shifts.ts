import { aroundEachRender } from "./renders";
import { CONTROLS, rest } from "./resting";

// Others' acts move things too: a list shifts, or a sheet gives way. What takes a control's place then rests.
// The table is left out, since it changes many times a second and its dock rests by itself.

function boxesIn(layer: Element | null): Map<Element, DOMRect> {
  return new Map([...(layer?.querySelectorAll(CONTROLS) ?? [])].map((one) => [one, one.getBoundingClientRect()]));
}

function covers({ left, right, top, bottom }: DOMRect, { x, y, width, height }: DOMRect): boolean {
  const [middleX, middleY] = [x + width / 2, y + height / 2];
  return left < middleX && middleX < right && top < middleY && middleY < bottom;
}

function restReplacements(before: Map<Element, DOMRect>, after: Map<Element, DOMRect>): void {
  for (const [moved, box] of before) {
    const now = after.get(moved);
    if (now && covers(now, box)) continue;
    for (const [control, taken] of after) if (covers(taken, box) || covers(box, taken)) rest(control);
  }
}

export function guardShifts(): void {
  aroundEachRender(() => {
    const sheet = document.querySelector("dialog[open]");
    const layer = sheet ?? document.querySelector(".page, .lobby");
    const before = boxesIn(layer);
    return () => {
      if (!sheet || sheet.matches("body > [open]")) restReplacements(before, boxesIn(layer));
      else for (const control of document.querySelectorAll(CONTROLS)) rest(control);
    };
  });
}
