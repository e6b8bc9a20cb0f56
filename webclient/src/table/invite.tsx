import type { JSX } from "preact";
import { at } from "../base";
import { guestUrl } from "../net/party";
import { text } from "../text";
import { CopyField } from "../ui/fields";
import { usePolled } from "../ui/loaded";
import { InvitationQr } from "../ui/qr";
import { Sheet } from "../ui/sheet";
import { show } from "./sheets";

export function Invite({ code }: { code: string }): JSX.Element {
  const { value: base, trouble } = usePolled(guestUrl);
  return (
    <Sheet title={text.invite.title} onClose={show(undefined)}>
      <figure class="scan">
        <InvitationQr to={`tables/${code}`} address={base} />
        <figcaption>
          {text.lobby.code} <b translate={false}>{code}</b>
        </figcaption>
      </figure>
      {base ? <CopyField label={text.invite.link} value={`${base}/t/${code}`} /> : <p role="status">{trouble}</p>}
      <a class="link" href={at(`/tv/${code}`)} target="_blank" rel="noopener">
        {text.invite.bigScreen}
      </a>
    </Sheet>
  );
}
