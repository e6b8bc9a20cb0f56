import type { ComponentChildren, JSX } from "preact";
import { usePartsShown } from "./piecemeal";

/** A set of the dock's buttons. They come a frame after their place, since the felt changes much at the same moment. */
export function Controls({ class: kind, children }: { class: string; children: ComponentChildren }): JSX.Element {
  const filled = usePartsShown(1, { withButtons: true }) > 0;
  return <div class={`controls ${kind}`}>{filled && children}</div>;
}
