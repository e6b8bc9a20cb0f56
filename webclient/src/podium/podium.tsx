import type { JSX } from "preact";
import { TheirName } from "../table/names";
import { text } from "../text";
import { classes } from "../ui/classes";
import { type Placed, stepsOf } from "./ceremony";

interface Props {
  placed: Placed[];
  /** Steps above this one are still empty. */
  upTo?: number;
  you?: string;
}

export function Podium({ placed, upTo = 1, you }: Props): JSX.Element {
  return (
    <ol class="podium">
      {stepsOf(placed).map(({ place, on, more }) => (
        <li key={place} class={classes(`step-${place}`, place < upTo ? "veiled" : on.length > 1 && "shared")}>
          {place >= upTo && (
            <div>
              {on.map((one) => (
                <p key={one.player} class={classes(one.player === you && "you")}>
                  <TheirName {...one} />
                </p>
              ))}
              {more > 0 && <small>{text.podium.more({ players: more })}</small>} <span>{on[0]?.figure}</span>{" "}
              {on[0]?.why && <small>{on[0].why}</small>}
            </div>
          )}
          <b>{text.podium.place({ place })}</b>
        </li>
      ))}
    </ol>
  );
}
