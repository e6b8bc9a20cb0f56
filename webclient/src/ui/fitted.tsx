import type { JSX } from "preact";
import { lettersIn } from "../text/width";

/** Words in a place that cannot grow. They shrink once they have more letters than there is room for. */
export function Fitted({ room, words }: { room: number; words: string }): JSX.Element {
  return <span style={{ fontSize: `${Math.min(1, room / lettersIn(words))}em` }}>{words}</span>;
}
