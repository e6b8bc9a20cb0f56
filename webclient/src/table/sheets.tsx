import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { text } from "../text";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";

/** Which panel is open over the table. */
export const openSheet = signal<"menu" | "help" | "chat" | "invite" | "standings" | undefined>(undefined);

export function show(sheet: typeof openSheet.value): () => void {
  return () => {
    openSheet.value = sheet;
  };
}

/** Someone else's name. A bot's mark stands outside it, where no typed name can reach. */
export function TheirName({ name, bot }: { name: string; bot?: boolean }): JSX.Element {
  // The number that tells two alike apart must outlast the cutting of a long name.
  const [, chosen = name, number] = /^(.*) (\(\d+\))$/.exec(name) ?? [];
  return (
    <span class="name theirs">
      {bot && <b class="bot">{text.company.bot} </b>}
      <bdi translate={false}>{chosen}</bdi>
      {number && <span> {number}</span>}
    </span>
  );
}

/** The player's own name, which opens the menu to change it. */
export function MyName({ name }: { name: string }): JSX.Element {
  return (
    <Button class="name own" label={text.seats.rename(name)} onPress={show("menu")}>
      <bdi translate={false}>{name}</bdi>
      <Icon name="edit" />
    </Button>
  );
}
