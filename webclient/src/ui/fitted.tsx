import type { JSX } from "preact";
import { scaleToFit } from "../text/width";

/** Words in a place that cannot grow. They shrink once they have more letters than there is room for. */
export function Fitted({ room, words }: { room: number; words: string }): JSX.Element {
  return <span style={{ fontSize: `${scaleToFit(words, room)}em` }}>{words}</span>;
}
