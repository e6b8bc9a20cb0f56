import type { JSX } from "preact";
import { CHIPS } from "../game/chips";
import type { Look } from "../wire.gen";
import { classes } from "./classes";
import { Emblem, lookClass } from "./look";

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

interface Props {
  amount: number;
  /** A player's chips take their colour, and the top one their emblem. Others are coloured by their value. */
  owner?: Look;
  class?: string;
}

export function ChipStack({ amount, owner, class: role }: Props): JSX.Element {
  const chips = chipsFor(amount);
  return (
    <span
      class={classes("stack", owner?.colour && `owned ${lookClass(owner)}`, role)}
      style={{ "--height": chips.length }}
      aria-hidden="true"
    >
      {chips.map((chip, level) => (
        <i key={`${chip}-${level - chips.indexOf(chip)}`} class={`chip chip-${chip}`} style={{ "--level": level }}>
          {level === chips.length - 1 && owner?.emblem && <Emblem of={owner} />}
        </i>
      ))}
    </span>
  );
}
