import type { JSX } from "preact";
import { Figures } from "../study/figures";
import { text } from "../text";
import { format } from "../text/format";
import { tagOf } from "./hi-lo";

/** What each group of ranks adds to the count, which is the whole of Hi-Lo. */
export function Tags(): JSX.Element {
  const groups = Object.entries(text.count.groups);
  return <Figures class="hi-lo" figures={groups.map(([rank, name]) => [name, format.signed(tagOf(rank))])} />;
}
