import type { Heat, Tournament } from "../wire.gen";
import { chips, count, ordinal } from "./words";

function progress({ status, paused, entrants = [], tables = [], placed = [] }: Tournament): string {
  if (status === "entering") return `Open for entries · ${count(entrants.length, "player", "players")} so far`;
  if (status === "finished")
    return `Won by ${new Intl.ListFormat("en-GB").format(placed.flatMap(({ place, name }) => (place === 1 ? name : [])))}`;
  return `${paused ? "Paused · " : ""}${tables.length === 1 ? "The final" : `Qualifying at ${tables.length} tables`}`;
}

export const tournament = {
  title: "Tournament",
  none: "There is no tournament just now. The host can open one.",
  progress,
  ordinal,
  invitation: ({ status }: Tournament, entered: boolean): string =>
    status === "entering" ? (entered ? "You are in" : "Enter") : status === "running" ? "Standings" : "Podium",
  enterTitle: "Enter the tournament",
  terms: (now: Tournament): string =>
    `${chips(now.chips)} tournament chips and ${count(now.hands, "hand", "hands")} a stage. Your own chips are not touched.`,
  enter: "Enter",
  youAreIn: "You are in",
  keepOpen: "Keep this browser open. It takes you to your table when the host starts.",
  withdraw: "Withdraw",
  howTitle: "How it works",
  how: [
    "The most chips wins. With more than seven players, the best of each table go on to a final with fresh stacks.",
    "You have one seat and no reset. Bets stay hidden until the deal, and the first seat changes each hand.",
    "If you do not bet in time, you post the minimum. If you cannot cover that, you are out.",
    "A tie that matters gets up to three more hands.",
  ],
  hand: ({ hand, hands, extra, over }: Heat): string =>
    over ? "Finished" : extra ? `Tie-break ${extra}` : `Hand ${hand} of ${hands}`,
  stakes: ({ through }: Heat): string =>
    through === undefined ? "The final" : through === 1 ? "The best goes on" : `Top ${through} go on`,
  cutLine: "The cut line is here.",
  out: "Out",
  chips: "Tournament chips",
  noChart: "There is no coaching at a tournament’s table.",
  standings: "Standings",
  allTables: "The whole tournament",
  toMyTable: "Go to my table",
  watch: "Watch",
  youAreOut: "You are out, and can watch",
  tieBreak: "Your place is set. Others play a tie-break",
  youGoOn: "You are through! The final is next",
  youStop: "You did not make the cut",
  over: "That was the last hand",
  afterThisHand: "The tournament is on. You go there after this hand.",
  lastHand: (headline: string): string => `${headline} at the table you left.`,
  tableGone: "This table has played its last hand",
  tableGoneHint: "The tournament’s page has the standings.",
  isOn: "Your tournament is on.",
  isOpen: "A tournament is open for entries.",
  dismiss: "Put this notice away",
  leftPaused: "Your hand at the paused table will be finished for you.",
  isOver: (now: Tournament): string => `The tournament is over. ${progress(now)}.`,
  youFinished: (place: number, of: number): string => `You finished ${ordinal(place)} of ${of}`,
  scan: "Scan to enter the tournament",
};
