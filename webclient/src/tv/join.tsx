import type { JSX } from "preact";
import { apiPath } from "../net/api";
import { guestUrl } from "../net/party";
import { text } from "../text";
import { usePolled } from "../ui/loaded";

/** How to get in to the lobby, the tournament or one table. It follows a change of the server's address. */
export function JoinPanel({
  to,
  code,
}: {
  to: "party" | "tournament" | `tables/${string}`;
  code?: string;
}): JSX.Element {
  const address = usePolled(guestUrl).value;
  const qr = apiPath(`${to}/qr.svg?${encodeURIComponent(address ?? "")}`);
  return (
    <figure class="scan">
      {address && <img class="qr" src={qr} alt={text.invite.qr} />}
      <figcaption>
        {address?.replace(/^https?:\/\//, "")} {code && <b>{code}</b>}
      </figcaption>
    </figure>
  );
}
