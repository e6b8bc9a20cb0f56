import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import { findTable } from "../net/api";
import { follow, tablePath } from "../router";
import { text } from "../text";
import type { Tag } from "../text/message";
import { nameOf } from "../text/names";
import { usePolled } from "../ui/loaded";
import type { Held } from "../wire.gen";

/** Says where the chips are that the balance leaves out, with the way there. */
export function HeldChips({ held = [] }: { held: Held[] | undefined }): JSX.Element {
  return (
    <>
      {held.map((stake) => (
        <Stake key={stake.table} {...stake} />
      ))}
    </>
  );
}

function Stake({ table: code, chips }: Held): JSX.Element {
  const table = usePolled(useCallback(() => findTable(code), [code])).value;
  const link: Tag = (words) => (
    <a href={tablePath(code)} onClick={follow}>
      {words}
    </a>
  );
  return <p class="held">{text.company.held({ chips, table: table ? nameOf(table) : code, link })}</p>;
}
