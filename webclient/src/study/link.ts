// Writes a replay's link.
import { at, withoutBase } from "../base";
import { rulingQuery } from "../net/api";
import type { Deal } from "./deal";

/** In the order written. A link ends on `mine` or `moves`, so that a reader can tell it from the words after it. */
const FIELDS = ["seed", "gone", "bets", "seats", "side", "pot", "bots", "funds", "mine", "moves"] as const;

export function replayPath(deal: Deal): string {
  const query = rulingQuery(deal);
  for (const name of FIELDS) {
    if (deal[name] !== undefined) query.set(name, String(deal[name]));
  }
  return at("/replay") + `?${query}`.replace(/%2C|%3A/g, decodeURIComponent);
}

/** The link for others, from the address that guests know the server by. */
export function replayUrl(guestUrl: string, deal: Deal): string {
  return guestUrl + withoutBase(replayPath(deal));
}
