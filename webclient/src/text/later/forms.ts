import { LATE_SURRENDER } from "../words";

export const newTable = {
  name: "Name (optional)",
  rules: "Rules",
  listed: "List it in the lobby",
  listedHint: "Otherwise only people with its link or code can find it.",
  create: "Open the table",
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
    surrender: LATE_SURRENDER,
    jackpot: "Play for the jackpot",
  },
  values: { ace_ten: "Ace or ten", ace: "Ace only", none: "Never looks" } as Record<string, string>,
};
