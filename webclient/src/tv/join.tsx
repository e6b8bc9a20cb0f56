import type { JSX } from "preact";
import { guestUrl, wifiCode } from "../net/party";
import { text } from "../text";
import { usePolled } from "../ui/loaded";
import { type Destination, InvitationQr, Qr } from "../ui/qr";

/** How to get in to the lobby, the tournament or one table. It follows a change of the server's address. */
export function JoinPanel({ to, code, label }: { to: Destination; code?: string; label?: string }): JSX.Element {
  const { value: address, trouble } = usePolled(guestUrl);
  return (
    <figure class="scan">
      {label && <p>{label}</p>}
      {address && !trouble && <InvitationQr to={to} address={address} />}
      <figcaption translate={false}>
        {address?.replace(/^https?:\/\//, "")} {code && <b>{code}</b>}
      </figcaption>
    </figure>
  );
}

/**
 * The way into the party, after the way into its Wi-Fi if the host has given that.
 * While entries are `closed` it invites nobody, but the code stays for a guest who has lost their page.
 */
export function WaysIn({ closed }: { closed?: boolean }): JSX.Element {
  const wifi = usePolled(wifiCode).value;
  const invitation = closed ? undefined : text.night.tv.scan;
  return (
    <div class={wifi?.qr ? "tv-ways with-wifi" : "tv-ways"}>
      {wifi?.qr && (
        <figure class="scan wifi">
          <p>{text.night.tv.wifiFirst}</p>
          <Qr svg={wifi.qr} alt={text.night.tv.wifiQr} />
          <figcaption translate={false}>
            <bdi>{wifi.name}</bdi>
          </figcaption>
        </figure>
      )}
      <JoinPanel to="party" label={wifi?.qr ? text.night.tv.thenScan : invitation} />
    </div>
  );
}
