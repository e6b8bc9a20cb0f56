import { type Me, STARTING_CHIPS, type Stake, type Weakness } from "../../wire.gen";
import { amount, differed, situation } from "../study";
import { chips, count, SIDE_HITS, SIDE_NAMES, signed } from "../words";

export const record = {
  private: "Only you can see this. There is no leaderboard.",
  figures: (me: Me): [string, string][] => [
    ["Chips", chips(me.balance)],
    ["Accuracy", me.decisions > 0 ? `${Math.floor((100 * (me.decisions - me.mistakes)) / me.decisions)}%` : "–"],
    ["Rounds", chips(me.rounds)],
    ["Resets", chips(me.resets)],
    ["Hands won", chips(me.wins)],
    ["Hands lost", chips(me.losses)],
    ["Hands tied", chips(me.pushes)],
    ["Blackjacks", chips(me.blackjacks)],
  ],
  balance: "Balance",
  graph: (rounds: number, from: number, to: number, low: number, high: number): string =>
    `Balance over ${count(rounds, "round", "rounds")}: from ${chips(from)} to ${chips(to)}, lowest ${chips(low)}, highest ${chips(high)}`,
  grants: (net: number): string =>
    `Dotted steps are resets and the host’s gifts, not play. Play alone came to ${signed(net)}.`,
  skillAndLuck: "Mistakes and luck",
  parts: { mistakes: "Mistakes", edge: "House edge", luck: "Luck", net: "Your result" },
  luckNote: "Mistakes and the house edge count at what they cost on average. The rest is luck.",
  mistakes: "Most costly mistakes",
  weakness: ({ cell, played, best }: Weakness): string => `${situation(cell)} ${differed(played, best)}`,
  weaknessCost: ({ times, cost }: Weakness): string => `${count(times, "time", "times")}, ${amount(cost)}.`,
  rounds: "Last rounds",
  besideHand: ({ kind, stake, hit }: Stake): string => {
    if (kind === "jackpot") return "Jackpot";
    if (kind === "insurance") return `Insurance of ${chips(stake)}`;
    return `${SIDE_NAMES[kind]} bet of ${chips(stake)} · ${hit ? SIDE_HITS[hit] : "No hit"}`;
  },
  empty: "Your rounds will be here once you have played.",
  showAll: (n: number): string => `Show all ${n}`,
  when: (time: string): string => new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),
  csv: "Download as CSV",
  erase: "Erase my record",
  eraseWarning: `This deletes your name, statistics, training, rounds and chips from the server, for good. You start again with ${STARTING_CHIPS}.`,
  eraseCopies:
    "The server keeps safety copies, called snapshots. Older ones still have your record, and are deleted once they are 7 days old. Backups that the host has already taken have it too.",
  eraseNow: "Erase it all",
};

export const seedForm = {
  paste: "Paste a seed",
  find: "Replay",
  notASeed: (length?: number): string =>
    `A seed is 32 characters from 0–9 and a–f.${length ? ` That has ${length}.` : ""}`,
  cutShort: "That link has no whole seed. It may have been cut short.",
  notInHistory:
    "That seed is not in your history. It deals other cards at another pace or with another number of decks or seats, so say what the table was like.",
  seats: "Seats with a bet",
  gone: "Cards gone: the 52 digits beside the seed",
  position: "Which of them was yours, in dealing order",
};
