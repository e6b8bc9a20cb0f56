import type { JSX } from "preact";
import { text } from "../text";
import { OnDemand, useOnDemand } from "../ui/on-demand";
import { Pending } from "../ui/pending";
import { Sheet } from "../ui/sheet";
import type { Table } from "../wire.gen";
import { show } from "./sheets";

export const guide = new OnDemand(() => import("./guide"));

export function Help({ table }: { table: Table }): JSX.Element {
  const { module, trouble, retry } = useOnDemand(guide);
  return (
    <Sheet title={text.header.help} onClose={show(undefined)}>
      {module ? <module.Guide table={table} /> : <Pending trouble={trouble} retry={retry} />}
    </Sheet>
  );
}
