import { computed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Session } from "../game/session";
import { chatOn, sideways, wide } from "../settings";
import { text } from "../text";
import { Button } from "../ui/button";
import { KEYS } from "../ui/keys";
import { setTo } from "../ui/set-to";
import { REACTIONS } from "../wire.gen";
import { EMOJI } from "./emoji";

/** How long the server takes to allow one more. */
const BREATH_MS = 1000;

/** A broad screen has room to spare in its header. An upright phone has them on the table's rail, by the thumb. */
export const reactionsInHeader = computed(() => wide.value || sideways.value);

/** One tap for each reaction. After too many the buttons fade for a moment, and nothing is said. */
export function ReactionBar({ session }: { session: Session }): JSX.Element | null {
  const breathless = useSignal(false);
  if (session.sandbox || !chatOn.value) return null;
  const react = async (reaction: string): Promise<void> => {
    if (await session.connection.send({ type: "react", reaction })) return;
    breathless.value = true;
    setTimeout(() => setTo(breathless)(false), BREATH_MS);
  };
  return (
    <fieldset class="reaction-bar" aria-label={text.reactions.title}>
      {REACTIONS.map((reaction, i) => (
        <Button
          key={reaction}
          class="react"
          label={text.reactions.names[reaction]}
          keys={[KEYS.react[i]]}
          off={breathless.value || session.connection.status.value !== "open"}
          onPress={() => react(reaction)}
        >
          {EMOJI[reaction]}
        </Button>
      ))}
    </fieldset>
  );
}
