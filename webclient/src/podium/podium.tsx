import type { JSX } from "preact";
import { TheirName } from "../table/names";
import { text } from "../text/later";
import { classes } from "../ui/classes";
import { type Placed, stepsOf } from "./ceremony";

/** A step has room for this many who share it. */
export const ON_A_STEP = 4;

interface Props {
  placed: Placed[];
  /** Steps above this one are still empty. */
  upTo?: number;
  you?: string;
}

export function Podium({ placed, upTo = 1, you }: Props): JSX.Element {
  return (
    <ol class="podium">
      {stepsOf(placed).map(([place, on]) => (
        <li key={place} class={classes(`step-${place}`, place < upTo && "veiled")}>
          {place >= upTo &&
            on.slice(0, ON_A_STEP).map((one) => (
              <p key={one.player} class={classes(one.player === you && "you")}>
                <TheirName {...one} /> <span>{one.figure}</span> {one.why && <small>{one.why}</small>}
              </p>
            ))}
          {place >= upTo && on.length > ON_A_STEP && <small>{text.podium.more(on.length - ON_A_STEP)}</small>}
          <b>{text.tournament.ordinal(place)}</b>
        </li>
      ))}
    </ol>
  );
}
