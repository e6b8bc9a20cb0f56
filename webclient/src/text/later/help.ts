import { type Rules, SEATS_PER_PLAYER, STARTING_CHIPS } from "../../wire.gen";
import { rank } from "../study";
import { chips, count, rate } from "../words";

const PEEKS: Record<Rules["peek"], string> = {
  ace_ten: "The dealer checks for blackjack under an ace or a ten-value, before anyone plays.",
  ace: "The dealer checks for blackjack under an ace only. One found later under a ten-value also takes doubled and split stakes.",
  none: "The dealer never checks for blackjack. One found at the end also takes doubled and split stakes.",
};

const DOUBLES: Record<Rules["double_on"], string> = {
  any: "any two cards",
  "9-11": "two cards that make a hard 9, 10 or 11",
  "10-11": "two cards that make a hard 10 or 11",
};

function tableRules(rules: Rules): string[] {
  return [
    `${count(rules.decks, "deck", "decks")}, shuffled ${rules.cut ? `once ${rules.cut}% is dealt, or sooner if too few cards are left for a deal. The tray holds the cards that are gone` : "afresh for every round"}.`,
    `Bets from ${chips(rules.min_bet)} to ${chips(rules.max_bet)}. Blackjack pays ${rate(rules)}, any other win 1 to 1.`,
    `The dealer draws to 16 and ${rules.hit_soft_17 ? "to a soft 17" : "stands on every 17"}.`,
    PEEKS[rules.peek],
    rules.min_stand > 0 && `You cannot stand under ${rules.min_stand}.`,
    `Double on ${DOUBLES[rules.double_on]}${rules.double_after_split ? ", also after a split" : ", but not after a split"}.`,
    rules.doubled_aces_low && "When you double, an ace among your two cards counts only 1.",
    `Split into up to ${rules.max_hands} hands a seat. Split aces get one card each${rules.resplit_aces ? " and may be split again" : ""}, and 21 after a split is not a blackjack.`,
    `Insurance costs ${rules.partial_insurance ? "any amount up to half" : "half"} your bet and pays 2 to 1.`,
    rules.surrender
      ? "Surrender your first two cards for half your bet back, unless the dealer has blackjack."
      : "No surrender.",
    rules.jackpot &&
      "A blackjack of the ace and jack of spades wins the jackpot. The house adds 1 to it for each seat dealt in, so it costs you nothing.",
  ].filter((line) => line !== false);
}

export const help = {
  howTitle: "How to play",
  how: [
    "Beat the dealer: get closer to 21 without going over. Cards count their number, pictures 10, and an ace 1 or 11. A hand with such an ace is soft and shows both totals, like 7 / 17.",
    `Sit, tap chips into your circle and press Deal. You can play up to ${SEATS_PER_PLAYER} seats: tap a circle to bet on it.`,
    "Hit takes a card and Stand keeps what you have. Double doubles your bet for exactly one more card. Split makes two hands of a pair, each with its own bet.",
    "An ace and a ten-value as your first two cards are a blackjack. Under a dealer’s ace you may buy insurance, a side bet that the dealer has one.",
  ],
  paceTitle: { at_once: "Everyone plays at once", in_turn: "Seats play in turn" },
  pace: {
    at_once: [
      "Nobody waits for a turn. The shoe is dealt round the table into a pile for each seat and one for the dealer, and each draws from its own pile alone.",
      "So nobody’s tap changes another’s cards, tapping first gains nothing, and the odds are the same as in turn.",
      "One clock serves the table, and any move puts it back to at least half. The dealer plays when everyone is done or the clock runs out.",
    ],
    in_turn: ["Each seat plays in its turn and draws the next cards of the shoe. The dealer plays last."],
  },
  sideBetsTitle: "Side bets",
  rulesTitle: "This table’s rules",
  tableRules,
  chartTitle: "Basic strategy for this table",
  faqTitle: "Questions",
  faq: [
    ["Is this real money?", "No. Chips are play money, with no deposit and no cash-out."],
    ["What if I run out of chips?", `Reset to ${STARTING_CHIPS} and play on. Your statistics stay.`],
    [
      "What is kept about me?",
      "Your name, chips and rounds are kept on this server under an anonymous ID, and go nowhere else. There is no account: a cookie in this browser holds the ID. You can erase it all under My record.",
    ],
    [
      "What if I am slow, or lose my connection?",
      "Your hand stays dealt and you come back to it. When your time runs out, the table declines insurance and stands for you, drawing first only where the rules demand it. Your seats are kept for five minutes.",
    ],
    [
      "Can the server pick my cards?",
      "It commits to a secret before bets open, your device adds a random number of its own, and the two decide the shuffle. Your browser checks this after every round: tap the mark on the settlement card to see how.",
    ],
  ],
  keysTitle: "Keys",
};

export const chart = {
  solving: "Working it out…",
  edge: (percent: number, jackpot: boolean): string =>
    `Played by this chart, the house edge is ${percent.toFixed(2).replace("-", "−")}% of your bet${jackpot ? ", before the jackpot" : ""}. Columns are the dealer’s up card.`,
  parts: { hard: "Hard totals", soft: "Soft totals", pairs: "Pairs" },
  rank,
  pair: (letter: string): string => `${rank(letter)},${rank(letter)}`,
  letters: {
    H: "hit",
    S: "stand",
    D: "double, else hit",
    d: "double, else stand",
    P: "split",
    R: "surrender, else hit",
    r: "surrender, else stand",
    p: "surrender, else split",
  },
};
