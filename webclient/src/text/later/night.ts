import type { Finish, HonourKind, NightBrief, NightTable, NightYou } from "../../wire.gen";
import { chips, count, ordinal, signed } from "../words";

const MINUTE_MS = 60_000;

const guests = (n = 0): string => count(n, "guest", "guests");
const minutes = (ms: number): string => count(Math.ceil(ms / MINUTE_MS), "minute", "minutes");

function clock(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  const two = (n: number): string => String(Math.floor(n) % 60).padStart(2, "0");
  const hours = Math.floor(seconds / 3600);
  return `${hours ? `${hours}:${two(seconds / 60)}` : Math.floor(seconds / 60)}:${two(seconds)}`;
}

function progress({ status, paused, time_left_ms: left = 0, guests: n }: NightBrief): string {
  const stage = status === "running" ? `${minutes(left)} left` : status === "closing" ? "The last hands" : "Finished";
  return `${paused ? "Paused · " : ""}${stage} · ${guests(n)}`;
}

function gap({ behind, next_place: next = 0, lead }: NightYou, of = 0): string {
  if (behind) return `${chips(behind)} behind ${ordinal(next)}`;
  if (lead) return `${chips(lead)} ahead`;
  return of > 1 ? "level" : "";
}

export const night = {
  title: "Casino night",
  none: "There is no casino night just now. The host can start one.",
  guests,
  clock,
  progress,
  gap,
  place: (place: number, of = 0): string => `${ordinal(place)} of ${of}`,
  lastHand: ({ last_hand: hand, last_hands: of }: NightTable): string =>
    hand ? `Last hands: ${hand} of ${of}` : "Last hands played",
  paused: "Paused",
  left: "left",
  standings: "Standings",
  hidden: "The standings are hidden until the podium.",
  hiddenBrief: "Standings hidden",
  scoreNote: "A score is chips less all that was given, so a rebuy wins nothing.",
  terms: (stack = 0): string => `Everyone gets ${chips(stack)} chips for tonight. Your own are not touched.`,
  join: "Join the night",
  ownChips: "Or play for your own chips:",
  tooLate: "The last hands are being played, so nobody can join now.",
  finishHand: "Finish this hand first, and then try again.",
  isOn: "A casino night is on.",
  joinNow: "Join",
  toMyTable: "Back to my table",
  playOn: "Play on",
  holding: ({ chips: held, score }: NightYou): string => `${chips(held)} chips · score ${signed(score)}`,
  sitHere: "Sit here",
  tables: "Tables",
  changeTable: "Change table",
  moveTo: (table: string): string => `Move to ${table}`,
  myTable: "Your table",
  full: "Full",
  newTable: "Start a new table",
  newTableHint: "for friends to follow you to",
  moved: "You have moved to a table with company.",
  wasFull: "That table is full, so you have a seat at another.",
  rebuy: (stack = 0): string => `Rebuy ${chips(stack)}`,
  rebuysLeft: (n: number): string => `${n} left`,
  noRebuy: "No rebuy left",
  noRebuyHint: "You can still watch",
  seePodium: "Podium",
  flash: {
    host: "From the host",
    warning: (ms: number): string => `${minutes(ms)} left`,
    warningHint: "Then every table plays three last hands.",
    closing: "Last hands!",
    closingHint: "Three at every table, with the standings hidden.",
    leader: "New leader",
    leads: "goes top",
    wins: (won: number): string => `wins ${chips(won)}`,
    dismiss: "Put this notice away",
  },
  tv: {
    scan: "Scan to join",
    welcome: "Grab your phone",
    scanHint: (stack = 0): string => `Give a name, get ${chips(stack)} chips and a seat.`,
    first: "The first name here could be yours.",
    wifiFirst: "1. The Wi-Fi",
    thenScan: "2. The game",
    wifiQr: "QR code of the Wi-Fi",
  },
};

const HONOURS: Record<HonourKind, [title: string, figure: (n: number) => string]> = {
  biggest_win: ["Biggest win", (n) => `${signed(n)} in one round`],
  best_comeback: ["Best comeback", (n) => `${signed(n)} from their lowest`],
  most_blackjacks: ["Most blackjacks", (n) => count(n, "blackjack", "blackjacks")],
};

/** Why a tournament's player has their place, where the chips alone do not say. */
function finish({ stage, table_place: atTable, out_in: outIn, tie_break: tieBreak }: Finish): string {
  const reached = atTable ? `${ordinal(atTable)} at a qualifying table` : stage && stage > 1 ? "In the final" : "";
  const parts = [reached, outIn && `out in hand ${outIn}`, tieBreak && "by tie-break"].filter(Boolean).join(", ");
  return parts.charAt(0).toUpperCase() + parts.slice(1);
}

export const podium = {
  suspense: "And the winners are…",
  nobody: "Nobody played.",
  wonBy: (names: string[]): string =>
    names.length > 3 ? `${names.length} share first place` : `Won by ${new Intl.ListFormat("en-GB").format(names)}`,
  more: (n: number): string => `and ${n} more`,
  players: (n: number): string => count(n, "player", "players"),
  bot: (name: string): string => `${name} (bot)`,
  finish,
  honours: "Honours",
  honoursBeyond: "Honours beyond the podium",
  honour: (kind: HonourKind): string => HONOURS[kind][0],
  figure: (kind: HonourKind, n: number): string => HONOURS[kind][1](n),
  raffle: "Raffle",
  raffleWinner: "The raffle goes to",
  rest: "The other places",
  picture: "Save a picture",
  noPicture: "This browser could not make the picture.",
  date: (time: string): string => new Date(time).toLocaleDateString("en-GB", { dateStyle: "long" }),
};

export const claim = {
  title: "I have played here before",
  hint: "A browser forgets you when the party moves to another address. Give the name you played under, and the host can hand your record back.",
  name: "The name you played under",
  ask: "Ask the host",
  waiting: "Show the host this code, and keep this page open.",
  declined: "The host did not hand a record back. You can ask again, or play as you are.",
  cancel: "Never mind",
};
