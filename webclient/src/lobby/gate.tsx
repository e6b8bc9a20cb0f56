import type { JSX } from "preact";
import { barred } from "../net/api";
import { givePassword } from "../net/party";
import { text } from "../text";
import { Ask } from "../ui/fields";
import { orToast } from "../ui/loaded";

async function knock(password: string): Promise<void> {
  const party = await orToast(givePassword(password));
  if (party) barred.value = party.barred === "banned" ? "banned" : undefined;
}

/** Stands before every page while the host keeps this browser out. */
export function Gate(): JSX.Element {
  const banned = barred.value === "banned";
  return (
    <main class="doorway">
      <h1>{banned ? text.gate.banned : text.gate.title}</h1>
      <p>{banned ? text.gate.bannedHint : text.gate.hint}</p>
      {!banned && <Ask label={text.gate.password} action={text.gate.enter} onAnswer={knock} />}
    </main>
  );
}
