import type { JSX } from "preact";
import { qrCode } from "../net/api";
import { text } from "../text";
import { useLoaded } from "./loaded";

/** Keeps its space while there is no picture yet. */
export function Qr({ svg, alt }: { svg: string | undefined; alt: string }): JSX.Element {
  return svg ? <img class="qr" src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={alt} /> : <span class="qr" />;
}

export type Destination = "party" | "tournament" | `tables/${string}`;

/** The way in for guests. It is fetched again when their address changes. */
export function InvitationQr({ to, address }: { to: Destination; address?: string }): JSX.Element {
  return <Qr svg={useLoaded(() => qrCode(to), `${to} ${address}`).value} alt={text.invite.qr} />;
}
