import type { Hand, Scene } from "../game/scene";
import type { Outcome } from "../wire.gen";
import { cards, chips, OUTCOMES, SIDE_NAMES, seat } from "./words";

function spokenTotal({ total = 0, soft, blackjack }: Hand): string {
  if (blackjack) return "blackjack";
  if (total > 21) return `${total}, bust`;
  return soft ? `${total - 10} or ${total}` : `${total}`;
}

const forSeat = (number?: number): string => (number === undefined ? "" : ` for ${seat(number)}`);

const MOST_NAMES = 3;

function someOf(names: string[]): string {
  const named =
    names.length > MOST_NAMES ? [...names.slice(0, MOST_NAMES - 1), `${names.length - MOST_NAMES + 1} more`] : names;
  return new Intl.ListFormat("en-GB").format(named);
}

export const playing = {
  status: {
    watching: "You are watching",
    full: "The table is full, so you are watching",
    bet: "Tap chips to bet",
    onSideBet: (kind: string): string => `Chips now go on ${SIDE_NAMES[kind]}`,
    pressDeal: "Press Deal when you are ready",
    tooPoor: (least: number): string => `Bets start at ${chips(least)} here. Try another table`,
    skipped: "This round was dealt without you",
    betNow: "Bet now to be dealt in",
    sittingOut: "Sitting out. Bet to come back in",
    waitingFor: (names: string[]): string =>
      `Waiting for ${names.length > 1 ? `${names.length} players` : (names[0] ?? "the deal")}`,
    dealing: "Dealing",
    dealer: "Dealer’s turn",
    yourTurn: "Your turn",
    insure: "Insure against a dealer blackjack?",
    othersInsure: "Waiting for insurance",
    timedOut: "Time ran out, so the table plays for you",
    playing: (name: string): string => `${name} is playing`,
    deciding: (names: string[]): string => `Still deciding: ${someOf(names)}`,
    queued: (move: string, number?: number): string => `${move} is queued${forSeat(number)}`,
    cancel: "Cancel",
    canQueue: (number?: number): string => `tap a move to queue it${forSeat(number)}`,
    onSeat: (number: number, left: number): string => `${seat(number)} · ${left} to play`,
  },
  moves: { hit: "Hit", stand: "Stand", double: "Double", split: "Split", surrender: "Surrender" },
  insurance: {
    amount: "Insurance amount",
    terms: (n: number): string => `· ${chips(n)} chips · pays 2 to 1`,
    yes: (n: number): string => `Yes, insure ${chips(n)}`,
    no: "No insurance",
    seats: (insured: number[], all: number): string =>
      insured.length < all ? `Only ${new Intl.ListFormat("en-GB").format(insured.map(seat))}` : `${all} seats`,
    oneByOne: "Seat by seat",
    never: "Never ask me",
    neverAgain: "You can undo that in the menu.",
  },
  spoken: {
    myHand: (number: number, hand: Hand): string =>
      `Your seat ${number + 1}: ${cards(hand.cards)}: ${spokenTotal(hand)}`,
    otherHand: (name: string, hand: Hand): string => `${name} has ${spokenTotal(hand)}`,
    dealer: (dealer: Scene["dealer"]): string => `Dealer: ${cards(dealer.cards)}: ${dealer.total}`,
    outcome: (number: number, outcome: Outcome): string => `${seat(number)}: ${OUTCOMES[outcome]}`,
    yourTurn: (number: number, hand: Hand): string => `Your turn on seat ${number + 1}, with ${spokenTotal(hand)}`,
  },
};
