import type { JSX } from "preact";
import { fetchConsole } from "../host/request";
import { barred } from "../net/http";
import { findParty, givePassword } from "../net/party";
import { hostKey } from "../settings";
import { text } from "../text";
import { LanguageSwitch } from "../text/switch";
import { Ask } from "../ui/fields";
import { orToast, usePolled } from "../ui/loaded";
import type { Party } from "../wire.gen";

function noteBarred(party: Party | undefined): void {
  if (party) barred.value = party.barred as typeof barred.value;
}

/** Opens the gate once the host has lifted it. The host's own browser, which may drive the big screen, needs no typing. */
async function tryAgain(): Promise<void> {
  const party = await findParty();
  const isHost = party.barred === "password_needed" && hostKey.value;
  noteBarred(isHost ? await givePassword((await fetchConsole()).password) : party);
}

/** Stands before every page while the host keeps this browser out. */
export function Gate(): JSX.Element {
  const banned = barred.value === "banned";
  usePolled(tryAgain);
  return (
    <main class="doorway">
      <h1>{banned ? text.gate.banned : text.gate.title}</h1>
      <p>{banned ? text.gate.bannedHint : text.gate.hint}</p>
      {!banned && (
        <Ask
          label={text.gate.password}
          action={text.gate.enter}
          onAnswer={async (typed) => noteBarred(await orToast(givePassword(typed)))}
        />
      )}
      <LanguageSwitch />
    </main>
  );
}
