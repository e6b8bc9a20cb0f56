import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { at } from "../base";
import { isOn } from "../night/status";
import { takeFragment } from "../router";
import { hostKey } from "../settings";
import { text } from "../text";
import { hostKeyIn } from "../typed";
import { Button } from "../ui/button";
import { Confirm } from "../ui/confirm";
import { download } from "../ui/download";
import { Ask, CopyField, setTo, Toggle } from "../ui/fields";
import { orToast, usePolled } from "../ui/loaded";
import { Page } from "../ui/page";
import { InvitationQr } from "../ui/qr";
import { toast } from "../ui/toast";
import type { Console } from "../wire.gen";
import { type Apply, backup, host, tryKey } from "./api";
import { Claims } from "./claims";
import { Guests } from "./guests";
import { NightPanel } from "./night";
import { PastNights } from "./past";
import { Tables } from "./tables";
import { TournamentPanel } from "./tournament";
import { Snapshots, Troubles } from "./troubles";
import { WiFiPanel } from "./wifi";

/** Takes the key alone, or the whole link that ends with it. */
async function adoptKey(typed: string): Promise<void> {
  const key = hostKeyIn(typed);
  if (await orToast(tryKey(key))) hostKey.value = key;
}

export function HostPage(): JSX.Element {
  useEffect(() => {
    const take = (): void => {
      const key = takeFragment();
      if (key) void adoptKey(key);
    };
    take();
    addEventListener("hashchange", take);
    return () => removeEventListener("hashchange", take);
  }, []);
  return (
    <Page
      title={text.host.title}
      action={
        hostKey.value && (
          <a class="button" href={at("/tv")} target="_blank" rel="noopener">
            {text.tv.title}
          </a>
        )
      }
    >
      {hostKey.value ? (
        <Panels key={hostKey.value} />
      ) : (
        <section>
          <p>{text.host.needsKey}</p>
          <Ask label={text.host.key} action={text.host.open} onAnswer={adoptKey} />
        </section>
      )}
    </Page>
  );
}

function Panels(): JSX.Element {
  const { value: party, trouble, replace } = usePolled(host.console);
  const apply: Apply = async (act, done) => {
    const answer = await orToast(act);
    if (answer) replace(answer);
    if (answer && done) toast(done);
    return answer !== undefined;
  };
  return (
    <>
      {trouble && (
        <p class="warning" role="status">
          {trouble}
        </p>
      )}
      {party && (
        <div class="panels">
          <Troubles party={party} />
          {party.no_guests && <Checklist address={party.guest_url} />}
          <NightPanel party={party} apply={apply} />
          {party.claims && <Claims claims={party.claims} apply={apply} />}
          <Tables tables={party.tables} apply={apply} />
          <Guests party={party} apply={apply} />
          <TournamentPanel now={party.tournament} nightOn={isOn(party.night.status)} apply={apply} />
          <Door party={party} apply={apply} />
          {!party.public && <WiFiPanel key={party.wifi?.name} wifi={party.wifi} apply={apply} />}
          <PastNights party={party} />
        </div>
      )}
    </>
  );
}

function Checklist({ address }: { address: string }): JSX.Element {
  return (
    <section class="checklist">
      <h2>{text.host.noGuests}</h2>
      <p>{text.host.ifUnreachable({ address })}</p>
      <ol>
        {Object.entries(text.host.checks).map(([name, check]) => (
          <li key={name}>{check()}</li>
        ))}
      </ol>
    </section>
  );
}

async function saveBackup(): Promise<void> {
  const file = await orToast(backup());
  if (file) download(file, `blackjack-${new Date().toISOString().slice(0, 10)}.db`);
}

function Door({ party, apply }: { party: Console; apply: Apply }): JSX.Element {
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
