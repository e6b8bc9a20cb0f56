import { LATE_SURRENDER } from "../words";

export const newTable = {
  name: "Name (optional)",
  rules: "Rules",
  listed: "List it in the lobby",
  listedHint: "Otherwise only people with its link or code can find it.",
  create: "Open the table",
};

export const presets: Record<string, { name: string; blurb: string }> = {
  speed: { name: "Speed", blurb: "Everyone plays at once" },
  jackpot: { name: "Jackpot", blurb: "A growing pot, a few twists" },
  classic: { name: "Classic", blurb: "As the casinos deal it" },
  vegas: { name: "Las Vegas", blurb: "Surrender; hits soft 17" },
  european: { name: "European", blurb: "No peek; double on 9–11" },
  counter: { name: "Counter’s shoe", blurb: "A shoe that lasts" },
};

const VALUES: Record<string, string> = {
  ace_ten: "Ace or ten",
  ace: "Ace only",
  none: "Never looks",
  at_once: "All at once",
  in_turn: "In turn",
  any: "Any two cards",
  "9-11": "Hard 9 to 11",
  "10-11": "Hard 10 or 11",
};

const percent = (figure: number): string => `${figure.toFixed(2).replace("-", "−")}%`;

export const house = {
  presets: "Rules",
  presetEdge: (figure?: number): string => `Edge ${figure === undefined ? "…" : percent(figure)}`,
  title: "More house rules",
  edge: (figure: number, jackpot: boolean): string =>
    `House edge ${percent(figure)}${jackpot ? " before the jackpot" : ""}`,
  solving: "Working out the house edge…",
  inTurn: (cause: "decks" | "cut", fewest: number): string =>
    `Playing all at once needs ${cause === "cut" ? "a shuffle for every round" : `${fewest} decks or more`}.`,
  keys: {
    play: "Pace",
    cut: "Shuffle",
    decks: "Decks",
    blackjack_pays: "Blackjack pays",
    double_on: "Double on",
    max_hands: "Split into up to",
    peek: "Dealer looks under",
    min_bet: "Lowest bet",
    max_bet: "Highest bet",
    side_bets: "Side bets",
    hit_soft_17: "Dealer hits soft 17",
    double_after_split: "Double after a split",
    resplit_aces: "Split aces again",
    surrender: LATE_SURRENDER,
    jackpot: "Play for the jackpot",
  },
  value: (key: string, value: string): string => {
    if (key === "cut") return value === "0" ? "Every round" : `After ${value}%`;
    return VALUES[value] ?? value;
  },
};
