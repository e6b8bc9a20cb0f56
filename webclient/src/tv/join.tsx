import type { JSX } from "preact";
import { apiPath } from "../net/api";
import { guestUrl } from "../net/party";
import { text } from "../text";
import { usePolled } from "../ui/loaded";

/** How to get in, to one table or to the lobby. It follows a change of the server's address. */
export function JoinPanel({ code }: { code?: string }): JSX.Element {
  const address = usePolled(guestUrl).value;
  const qr = apiPath(`${code ? `tables/${code}` : "party"}/qr.svg?${encodeURIComponent(address ?? "")}`);
  return (
    <figure class="scan">
      {address && <img class="qr" src={qr} alt={text.invite.qr} />}
      <figcaption>
        {address?.replace(/^http:\/\//, "")} {code && <b>{code}</b>}
      </figcaption>
    </figure>
  );
}
