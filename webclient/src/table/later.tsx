import type { JSX } from "preact";
import { text } from "../text";
import { OnDemand, useOnDemand } from "../ui/on-demand";
import { Pending } from "../ui/pending";
import { Sheet } from "../ui/sheet";
import { show } from "./sheets";

export const extras = new OnDemand(() => import("./extras"));

/** Shows a sheet of the extras once they have come, or why they have not. */
export function LaterSheet({
  sheet,
}: {
  sheet: (loaded: typeof import("./extras")) => JSX.Element;
}): JSX.Element | null {
  const { module, trouble, retry } = useOnDemand(extras);
  if (module) return sheet(module);
  return trouble ? (
    <Sheet title={text.app} onClose={show(undefined)}>
      <Pending trouble={trouble} retry={retry} />
    </Sheet>
  ) : null;
}
