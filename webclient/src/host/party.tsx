import type { JSX } from "preact";
import { hostKey } from "../settings";
import { text } from "../text";
import { Button } from "../ui/button";
import { Confirm } from "../ui/confirm";
import { download } from "../ui/download";
import { Ask, CopyField, Toggle } from "../ui/fields";
import { orToast } from "../ui/loaded";
import { InvitationQr } from "../ui/qr";
import { setTo } from "../ui/set-to";
import type { Console } from "../wire.gen";
import { type Apply, backup, host } from "./api";
import { Snapshots } from "./snapshots";

async function saveBackup(): Promise<void> {
  const file = await orToast(backup());
  if (file) download(file, `blackjack-${new Date().toISOString().slice(0, 10)}.db`);
}

/** The way in, who may make tables, and the keeping of the data. */
export function PartyPanel({ party, apply }: { party: Console; apply: Apply }): JSX.Element {
  const setPassword = (typed: string): Promise<boolean> =>
    apply(host.setPassword(typed), typed.trim() ? text.host.passwordSet : text.host.passwordOff);
  return (
    <section>
      <h2>{text.host.party}</h2>
      <figure class="scan">
        <InvitationQr to="party" address={party.guest_url} />
      </figure>
      <CopyField label={text.host.address} value={party.guest_url} />
      <Ask
        key={party.password}
        label={text.host.password}
        action={text.host.set}
        initial={party.password}
        onAnswer={setPassword}
      />
      <small>{text.host.passwordHint}</small>
      <Toggle
        label={text.host.guestTables}
        hint={text.host.guestTablesHint}
        on={!party.host_tables_only}
        onChange={(on) => apply(host.changeParty({ host_tables_only: !on }))}
      />
      <Snapshots store={party.store} />
      <Button onPress={() => saveBackup()}>{text.host.backup}</Button>
      {!isSecureContext && <small>{text.host.backupHint}</small>}
      <Confirm action={text.host.forget} warning={text.host.forgetWarning} onConfirm={() => setTo(hostKey)("")} />
    </section>
  );
}
