import type { Heat, Tournament } from "../wire.gen";
import { chips, count } from "./words";

const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };
const ordinal = (n: number): string =>
  `${n}${SUFFIXES[new Intl.PluralRules("en", { type: "ordinal" }).select(n)] ?? "th"}`;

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
  stages: "Those who went further rank higher. Chips are from each player’s last stage.",
  isOn: "Your tournament is on.",
  isOpen: "A tournament is open for entries.",
  dismiss: "Put this notice away",
  leftPaused: "Your hand at the paused table will be finished for you.",
  isOver: (now: Tournament): string => `The tournament is over. ${progress(now)}.`,
  youFinished: (place: number, of: number): string => `You finished ${ordinal(place)} of ${of}`,
  scan: "Scan to enter the tournament",
  host: {
    blurb: "From 2 to 49 players, with chips of its own.",
    open: "New tournament",
    name: "Name (optional)",
    chips: "Chips a stage",
    hands: "Hands a stage",
    create: "Open for entries",
    addBot: "Add a bot",
    remove: (name: string): string => `Remove ${name}`,
    start: "Start",
    playToo: "Play or watch",
    cancel: "Cancel the tournament",
    cancelWarning: "Its entries are dropped.",
    pausedHint: "Stops every table of the tournament.",
    end: "End it now",
    endWarning: "Hands in play are finished, and everyone is placed as they then stand.",
    clear: "Take down the podium",
    clearWarning: "The places go from every screen, and are not kept.",
    replaces: "This takes down the last tournament’s podium, whose places are not kept.",
  },
};

export const house = {
  title: "House rules",
  changed: (n: number): string => (n === 0 ? "" : ` (${n} changed)`),
  edge: (percent: number, jackpot: boolean): string =>
    `House edge ${percent.toFixed(2)}%${jackpot ? " before the jackpot" : ""}`.replace("-", "−"),
  solving: "Working out the house edge…",
  pace: {
    legend: "Pace",
    at_once: { label: "All at once", hint: "Nobody waits for a turn." },
    in_turn: { label: "In turn", hint: "Seat by seat, as in a casino." },
    needsDecks: (fewest: number): string => `Needs ${fewest} decks or more: see House rules.`,
  },
  sideBets: "Side bets",
  sideBetsHint: "Pair and Trio, for those who want them.",
  keys: {
    decks: "Decks",
    blackjack_pays: "Blackjack pays",
    max_hands: "Split into up to",
    peek: "Dealer looks under",
    min_bet: "Lowest bet",
    max_bet: "Highest bet",
    hit_soft_17: "Dealer hits soft 17",
    double_after_split: "Double after a split",
    surrender: "Late surrender",
    jackpot: "Play for the jackpot",
  },
  values: { ace_ten: "Ace or ten", ace: "Ace only", none: "Never looks" } as Record<string, string>,
};
