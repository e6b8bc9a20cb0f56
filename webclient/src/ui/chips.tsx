import type { JSX } from "preact";
import { CHIPS } from "../game/chips";

const TALLEST_STACK = 8;

/** The fewest chips that make an amount, with the largest last, so that it lies on top. */
function chipsFor(amount: number): number[] {
  const stack: number[] = [];
  let left = amount;
  for (const chip of [...CHIPS].reverse()) {
    for (; left >= chip; left -= chip) stack.push(chip);
  }
  return stack.slice(0, TALLEST_STACK).reverse();
}

export function ChipStack({ amount, class: look = "" }: { amount: number; class?: string }): JSX.Element {
  const chips = chipsFor(amount);
  return (
    <span class={`stack ${look}`} style={{ "--height": chips.length }} aria-hidden="true">
      {chips.map((chip, level) => (
        <i key={`${chip}-${level - chips.indexOf(chip)}`} class={`chip chip-${chip}`} style={{ "--level": level }} />
      ))}
    </span>
  );
}
