import type { ComponentProps, JSX } from "preact";
import { withLaterStyle } from "../later-style";
import { text } from "../text";
import { Button } from "../ui/button";
import { OnDemand, useOnDemand } from "../ui/on-demand";
import { Pending } from "../ui/pending";
import { Sheet } from "../ui/sheet";
import { type SheetName, show } from "./sheets";

type Extras = typeof import("./extras");

export const extras = new OnDemand(() => withLaterStyle(import("./extras")));

/** Opens a sheet of the extras. Its button shows that the tap was taken until they have come. */
export function showLater(sheet: SheetName): () => Promise<void> {
  return () => {
    show(sheet)();
    return extras.load();
  };
}

/** Shows a sheet of the extras once they have come, or why they have not. */
export function LaterSheet({ sheet }: { sheet: (loaded: Extras) => JSX.Element }): JSX.Element | null {
  const { module, trouble, retry } = useOnDemand(extras);
  if (module) return sheet(module);
  return trouble ? (
    <Sheet title={text.app} onClose={show(undefined)}>
      <Pending trouble={trouble} retry={retry} />
    </Sheet>
  ) : null;
}

/** A check whose code did not load says so, and a tap tries again. */
export function LaterFairMark(props: ComponentProps<Extras["FairMark"]>): JSX.Element | null {
  const { module, trouble, retry } = useOnDemand(extras);
  if (module) return <module.FairMark {...props} />;
  return trouble ? (
    <Button class="link fair unknown" keys={props.keys} onPress={retry}>
      {text.fair.mark.unknown} · {text.retry}
    </Button>
  ) : null;
}
