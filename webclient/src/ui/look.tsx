import type { JSX } from "preact";
import { EMBLEM_PATHS, NO_EMBLEM } from "../art/emblems";
import { COLOURS, EMBLEMS, type Look } from "../wire.gen";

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
