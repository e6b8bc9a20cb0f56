import { at } from "../base";
import { type Ruling, rulingQuery } from "../net/api";
import type { Result } from "../wire.gen";

/** All that decides which cards a seat gets. A replay's link carries it. */
export interface Deal extends Ruling {
  seed: string;
  bets: number[];
  seats?: number[];
  mine: number[];
  /** How the round was played, where that is known. */
  moves?: string[];
}

export function dealOf({ rules, house }: Ruling, result: Result, player: string | undefined): Deal {
  const { seed, bets, moves, seats } = result;
  const mine = seats.filter((seat) => seat.player === player);
  return { rules, house, seed, bets, moves, seats: seats.map(({ seat }) => seat), mine: mine.map(({ seat }) => seat) };
}

export function replayPath(deal: Deal): string {
  const query = rulingQuery(deal);
  for (const name of ["seed", "bets", "seats", "mine", "moves"] as const) {
    if (deal[name] !== undefined) query.set(name, String(deal[name]));
  }
  return `${at("/replay")}?${String(query).replace(/%2C|%3A/g, decodeURIComponent)}`;
}

/** Reads a link as it is. The server says what is wrong with it. */
export function dealIn(search: string): Deal {
  const query = new URLSearchParams(search);
  const list = (name: string): string[] | undefined => query.get(name)?.split(",").filter(Boolean);
  const numbers = (name: string): number[] | undefined => list(name)?.map((item) => Number(item) || 0);
  const seats = numbers("seats");
  return {
    rules: query.get("rules") ?? "jackpot",
    house: Object.fromEntries(query.getAll("rule").map((rule) => rule.split("="))),
    seed: query.get("seed") ?? "",
    bets: numbers("bets") ?? [],
    seats,
    mine: numbers("mine") ?? [seats?.[0] ?? 0],
    moves: list("moves"),
  };
}

/** A seed as people paste it, or undefined if that is no seed. */
export function seedIn(pasted: string): string | undefined {
  const text = pasted.toLowerCase().replace(/[\s\p{Cf}]/gu, "");
  return /^(?:seed:?)?([0-9a-f]{32})$/.exec(text)?.[1] ?? /[?&]seed=([0-9a-f]{32})\b/.exec(text)?.[1];
}
