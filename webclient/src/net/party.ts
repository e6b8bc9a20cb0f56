import { at } from "../base";
import type { Claim, Entry, LinkCode, Me, Party, Secret, WiFiCode } from "../wire.gen";
import { asPlayer } from "./api";

function submit<T>(path: string, typed: string): Promise<T> {
  return asPlayer(path, { method: "POST", body: JSON.stringify({ secret: typed } satisfies Secret) });
}

export function findParty(): Promise<Party> {
  return asPlayer("party");
}

/** The address to hand out, which is not this page's own if that is localhost. */
export async function guestUrl(): Promise<string> {
  return (await findParty()).guest_url ?? location.origin + at("/").slice(0, -1);
}

export function givePassword(password: string): Promise<Party> {
  return submit("party", password);
}

export function makeLinkCode(): Promise<LinkCode> {
  return asPlayer("me/link-code", { method: "POST" });
}

export function makeRecoveryCode(): Promise<LinkCode> {
  return asPlayer("me/recovery-code", { method: "POST" });
}

export function redeemCode(code: string): Promise<Me> {
  return submit("me/link", code);
}

export function myClaim(): Promise<Claim> {
  return asPlayer("me/claim");
}

export function makeClaim(name: string): Promise<Claim> {
  return asPlayer("me/claim", { method: "POST", body: JSON.stringify({ name } satisfies Entry) });
}

export function withdrawClaim(): Promise<Claim> {
  return asPlayer("me/claim", { method: "DELETE" });
}

export function wifiCode(): Promise<WiFiCode> {
  return asPlayer("party/wifi");
}
