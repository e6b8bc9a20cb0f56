import type { Ruling } from "../net/api";
import { tidy } from "../typed";
import type { Deal } from "./deal";

const PATH = "/replay?";

const listOf = (item: string): RegExp => new RegExp(`^(?:${item})(?:,(?:${item}))*`);

/** How far a field's value can reach. */
const VALUES = new Map([
  ["rules", /^\w+/],
  ["rule", /^\w+=\w+(?:[:-]\d+)?/],
  ["seed", /^[0-9a-f]{32}/],
  ["gone", /^\d+/],
  ["bets", listOf("\\d+")],
  ["seats", listOf("\\d")],
  ["side", listOf("\\d:[a-z]+:\\d+")],
  ["pot", /^\d+/],
  ["bots", listOf("\\d")],
  ["funds", listOf("\\d+")],
  ["mine", listOf("\\d")],
  ["moves", listOf("hit|stand|double|split|surrender|decline|insure:\\d+")],
]);

/** A remark that could pass for one more move, as in "moves=stand, double was better". */
const REMARK = /(moves=(?:\S*,)?)\s+[a-z]+\s+\w.*/s;

/** A link has no spaces, so any in it are from mail that broke its line. */
function unbroken(text: string): string {
  return tidy(text.replace(/%20|%0A|%0D/g, " "))
    .replace(REMARK, "$1")
    .replace(/\s/g, "")
    .replaceAll("&amp;", "&");
}

/** Leaves out whatever followed the link in its sentence. */
function fieldsIn(search: string): URLSearchParams {
  const [own = ""] = unbroken(search).split(PATH);
  const fields = [...new URLSearchParams(own)].filter(([name]) => VALUES.has(name));
  return new URLSearchParams(
    fields.map(([name, written], i) => {
      const value = unbroken(written);
      return [name, i < fields.length - 1 ? value : (VALUES.get(name)?.exec(value)?.[0] ?? "")];
    }),
  );
}

export function rulingIn(search: string): Ruling {
  const query = fieldsIn(search);
  return {
    rules: query.get("rules") ?? "jackpot",
    house: Object.fromEntries(query.getAll("rule").map((rule) => rule.split("="))),
  };
}

/** Reads a link's query. The server says what is wrong with it. */
export function dealIn(search: string): Deal {
  const query = fieldsIn(search);
  const list = (name: string): string[] | undefined => query.get(name)?.split(",").filter(Boolean);
  const numbers = (name: string): number[] | undefined => list(name)?.map((item) => Number(item) || 0);
  const seats = numbers("seats");
  return {
    ...rulingIn(search),
    seed: query.get("seed") ?? "",
    gone: query.get("gone") ?? undefined,
    bets: numbers("bets") ?? [],
    seats,
    side: list("side"),
    pot: numbers("pot")?.[0],
    bots: numbers("bots"),
    funds: numbers("funds"),
    mine: numbers("mine") ?? [seats?.[0] ?? 0],
    moves: list("moves"),
  };
}

/** The deal of the first replay's link in some text. */
export function dealLinkedIn(pasted: string): Deal | undefined {
  const search = unbroken(pasted).split(PATH)[1];
  return search === undefined ? undefined : dealIn(search);
}
