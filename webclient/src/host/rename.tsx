import type { JSX } from "preact";
import { text } from "../text";
import { type Named, nameOf } from "../text/names";
import { Ask } from "../ui/fields";

interface Props {
  of: Named;
  change: (wanted: { name?: string }, done: string) => Promise<boolean>;
}

/** A name that is left as it was is not sent, so that one which the server made up stays in each reader's language. */
export function RenameField({ of: named, change }: Props): JSX.Element {
  const shown = nameOf(named);
  const rename = (name: string): Promise<boolean> => change(name === shown ? {} : { name }, text.host.saved);
  return <Ask label={text.host.name} action={text.host.rename} initial={shown} onAnswer={rename} />;
}
