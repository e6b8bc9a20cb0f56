import type { Decision, Pace } from "../wire.gen";
import { chips, count, seat } from "./words";

const DID: Record<string, string> = {
  hit: "hit",
  stand: "stood",
  double: "doubled",
  split: "split",
  surrender: "surrendered",
  insure: "insured",
  decline: "declined",
};

export const DOES: Record<string, string> = {
  hit: "hits",
  stand: "stands",
  double: "doubles",
  split: "splits",
  surrender: "surrenders",
  insure: "insures",
  decline: "declines",
};

export const DOING: Record<string, string> = {
  hit: "Hitting",
  stand: "Standing",
  double: "Doubling",
  split: "Splitting",
  surrender: "Surrendering",
  insure: "Insuring",
  decline: "Declining",
};

const either =
  (on: string, off: string) =>
  (value: string): string =>
    value === "true" ? on : off;

const PEEKS: Record<string, string> = {
  ace_ten: "dealer looks under aces and tens",
  ace: "dealer looks under aces only",
  none: "dealer never looks",
};

const HOUSE_RULES: Record<string, (value: string) => string> = {
  decks: (n) => count(Number(n), "deck", "decks"),
  hit_soft_17: either("dealer hits soft 17", "dealer stands on soft 17"),
  blackjack_pays: (rate) => `pays ${rate}`,
  double_after_split: either("double after a split", "no double after a split"),
  max_hands: (n) => `up to ${n} hands`,
  surrender: either("surrender", "no surrender"),
  peek: (under) => PEEKS[under] ?? under,
  min_bet: (n) => `bets from ${n}`,
  max_bet: (n) => `bets up to ${n}`,
  jackpot: either("with the pot", "no pot"),
  play: (pace) => (pace === "at_once" ? "all at once" : "in turn"),
  side_bets: either("side bets", "no side bets"),
  cut: (percent) => (percent === "0" ? "shuffled for every round" : `shoe dealt to ${percent}%`),
  double_on: (totals) => (totals === "any" ? "double on any two cards" : `double on ${totals.replace("-", "–")}`),
  resplit_aces: either("resplit aces", "no resplitting aces"),
};

export const rank = (letter: string): string => (letter === "T" ? "10" : letter);

/** Words a cell such as "soft 18|A". A hand's own total wins over the row that it is filed under. */
export function situation(cell: string, total?: number): string {
  const [part, row = "", up = ""] = cell.split(/[ |]/);
  if (part === "insurance") return "Under the dealer’s ace";
  const against = `against ${up === "A" ? "an ace" : up === "8" ? "an 8" : `a ${rank(up)}`}`;
  if (part === "pairs") return `With two ${row === "A" ? "aces" : `${rank(row)}s`} ${against}`;
  return `With ${part === "soft" ? "soft " : ""}${total ?? row} ${against}`;
}

export function amount(cost: number): string {
  if (cost < 0.05) return "under 0.1 chips";
  const figure = cost < 10 ? Number(cost.toFixed(1)) : Math.round(cost);
  return `${chips(figure)} ${figure === 1 ? "chip" : "chips"}`;
}

export const differed = (played: string, best: string): string => `you ${DID[played]}; basic strategy ${DOES[best]}.`;

export const study = {
  retry: "Retry",
  houseRule: (key: string, value: string): string => HOUSE_RULES[key]?.(value) ?? `${key}=${value}`,
  coach: {
    right: "✓ Well played: every choice was right.",
    nothing: "You had nothing to decide.",
    mistake: ({ cell, total, played, best }: Decision): string => `${situation(cell, total)} ${differed(played, best)}`,
    cost: ({ played, cost }: Decision): string => `${DOING[played]} costs ${amount(cost)} on average.`,
    departure: ({ cell, total, played, better = "", chart = "" }: Decision): string =>
      played === better
        ? `★ Well spotted. ${situation(cell, total)} you ${DID[played]}, though the chart says ${chart}.`
        : `✓ ${situation(cell, total)} you followed the chart, yet the cards favoured ${DOING[better]?.toLowerCase()}.`,
    gain: ({ better = "", gain = 0 }: Decision): string => `${DOING[better]} gains ${amount(gain)} on average.`,
    /** Which of a player's hands is meant, where they had several. */
    whichHand: ({ seat: number, hand }: Decision, severalSeats: boolean): string => {
      if (severalSeats) return hand ? `${seat(number)}, hand ${hand}: ` : `${seat(number)}: `;
      return hand ? `Hand ${hand}: ` : "";
    },
  },
  hints: {
    acesLow: "An ace you hold then counts only 1.",
    topics: {
      soft: ["Soft hand:", "an ace counts 1 or 11, so the hand shows both totals."],
      double: ["Double:", "twice the bet, for exactly one more card."],
      split: ["Split:", "a pair becomes two hands, each with its own bet."],
      insurance: ["Insurance:", "a side bet that the dealer’s hidden card makes a blackjack."],
      replay: ["Replay:", "the same cards again, for no chips."],
    },
  },
  replay: {
    title: "Replay",
    open: "Replay this deal",
    noChips: "No chips",
    broken: "That replay cannot be opened",
    compared: "Both results",
    before: "At the table",
    byTheBook: "Basic strategy",
    now: "This time",
    again: "Try again",
    share: "Copy link",
    calledBack: "It is your turn at the table.",
    /** Beside a seed, which deals other cards from another shoe or at another pace. */
    shoe: (decks?: string, play?: Pace): string =>
      [decks && `for ${count(Number(decks), "deck", "decks")}`, play === "at_once" && "dealt at once"]
        .filter(Boolean)
        .join(", "),
    gone: "· gone",
    potUnknown: "(amount not known)",
    notPlayed: (why: string): string => `That move was not played. ${why}`,
  },
  lesson: { ask: "Never played?", offer: "Learn in a minute" },
  shoe: {
    tray: (gone: number, size: number): string => `Discard tray: ${gone} of ${size} cards`,
    shuffled: "Shuffled",
    spoken: "The shoe is shuffled",
    ask: "Show the count",
    quiz: "Quiz: what is the count?",
  },
  record: { title: "My record" },
  practice: {
    title: "Practice",
    next: "Next hand",
    right: "✓ Right",
    wrong: "✗ Wrong",
    nothing: "Nothing to decide",
    score: (right: number, hands: number): string => `${right} of ${hands} right`,
  },
  fair: { mark: { passed: "Deal verified", failed: "Check failed", unknown: "Could not check" } },
};
