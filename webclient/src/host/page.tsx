import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { at } from "../base";
import { isOn } from "../night/status";
import { takeFragment } from "../router";
import { hostKey } from "../settings";
import { text } from "../text";
import { hostKeyIn } from "../typed";
import { Ask } from "../ui/fields";
import { orToast, usePolled } from "../ui/loaded";
import { Page } from "../ui/page";
import { toast } from "../ui/toast";
import type { Apply } from "./api";
import { Claims } from "./claims";
import { Guests } from "./guests";
import { NightPanel } from "./night";
import { PartyPanel } from "./party";
import { PastNights } from "./past";
import { fetchConsole, tryKey } from "./request";
import { Tables } from "./tables";
import { isUnderWay, TournamentPanel } from "./tournament";
import { NoGuests, Troubles } from "./troubles";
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
  const { value: party, trouble, replace } = usePolled(fetchConsole);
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
          {party.no_guests && <NoGuests address={party.guest_url} />}
          <NightPanel now={party.night} tournamentOn={isUnderWay(party.tournament)} apply={apply} />
          {party.claims && <Claims claims={party.claims} apply={apply} />}
          <Tables tables={party.tables} apply={apply} />
          <Guests party={party} apply={apply} />
          <TournamentPanel now={party.tournament} nightOn={isOn(party.night.status)} apply={apply} />
          <PartyPanel party={party} apply={apply} />
          {!party.public && <WiFiPanel key={party.wifi?.name} wifi={party.wifi} apply={apply} />}
          <PastNights party={party} />
        </div>
      )}
    </>
  );
}
