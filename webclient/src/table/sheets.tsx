import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { text } from "../text";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";

/** Which panel is open over the table. */
export const openSheet = signal<"menu" | "help" | "chat" | "invite" | undefined>(undefined);

export function show(sheet: typeof openSheet.value): () => void {
  return () => {
    openSheet.value = sheet;
  };
}

/** Someone else's name. A bot's mark stands outside it, where no typed name can reach. */
export function TheirName({ name, bot }: { name: string; bot?: boolean }): JSX.Element {
  return (
    <span class="name">
      {bot && <b class="bot">{text.company.bot} </b>}
      <bdi>{name}</bdi>
    </span>
  );
}

/** The player's own name, which opens the menu to change it. */
export function MyName({ name }: { name: string }): JSX.Element {
  return (
    <Button class="name own" label={text.seats.rename(name)} onPress={show("menu")}>
      <bdi>{name}</bdi>
      <Icon name="edit" />
    </Button>
  );
}
