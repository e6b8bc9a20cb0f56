import type { JSX } from "preact";
import { guestUrl } from "../net/party";
import { usePolled } from "../ui/loaded";
import { type Destination, InvitationQr } from "../ui/qr";

/** How to get in to the lobby, the tournament or one table. It follows a change of the server's address. */
export function JoinPanel({ to, code }: { to: Destination; code?: string }): JSX.Element {
  const { value: address, trouble } = usePolled(guestUrl);
  return (
    <figure class="scan">
      {address && !trouble && <InvitationQr to={to} address={address} />}
      <figcaption translate={false}>
        {address?.replace(/^https?:\/\//, "")} {code && <b>{code}</b>}
      </figcaption>
    </figure>
  );
}
