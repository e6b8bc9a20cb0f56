import { createContext, type JSX } from "preact";
import { EMBLEM_PATHS, NO_EMBLEM } from "../art/emblems";
import { COLOURS, EMBLEMS, type Look, type Seat } from "../wire.gen";

/** The players' looks by their IDs, for the lists of a tournament, whose rows carry none. */
export const Looks = createContext<Record<string, Look> | undefined>(undefined);

/** Someone's look, without all else that is known of them. */
export function lookOf({ colour, emblem }: Look): Look {
  return { colour, emblem };
}

export function looksOf(seats: Seat[]): Record<string, Look> {
  return Object.fromEntries(seats.map((seat) => [seat.player, lookOf(seat)]));
}

/** A class that sets `--player` and `--on-player`. A look that is missing, as in a replay, or unknown gets a quiet grey. */
export function lookClass(look: Look | undefined): string {
  return `look-${COLOURS.find((colour) => colour === look?.colour) ?? "none"}`;
}

/** A player's emblem on a disc of their colour, sized by the text around it. The name beside it speaks for it. */
export function Emblem({ of: look }: { of: Look | undefined }): JSX.Element {
  const emblem = EMBLEMS.find((emblem) => emblem === look?.emblem);
  return (
    <svg class={`emblem ${lookClass(look)}`} viewBox="-5 -5 34 34" aria-hidden="true">
      <path d={emblem ? EMBLEM_PATHS[emblem] : NO_EMBLEM} />
    </svg>
  );
}
