import type { Flashcard, Rules } from "../../wire.gen";
import { DOES, DOING, rank } from "../study";
import { count as counted } from "../words";

/** Rounds first, so that nothing reads as −0. */
function signedTo(decimals: number, n: number): string {
  const figure = Math.abs(n).toFixed(decimals);
  return Number(figure) === 0 ? figure : `${n > 0 ? "+" : "−"}${figure}`;
}

export const train = {
  title: "Train",
  wholeHands: "Whole hands",
  part: "What to train",
  parts: { flashcards: "Flashcards", map: "My map", counting: "Counting" },
  otherRules: "Other rules…",
  useRules: "Train on these rules",
  focus: "Hands",
  focuses: { all: "All", hard: "Hard", soft: "Soft", pairs: "Pairs", weak: "Weak spots" },
  prompt: "What is the best move?",
  next: "Next card",
  verdict: (right: boolean, chart: string): string => (right ? "✓ Right." : `✗ Basic strategy ${DOES[chart]}.`),
  exception: ({ cards, chart }: Flashcard, best: string): string =>
    `The chart says ${chart}, but with exactly ${cards
      .map(([letter = ""]) => rank(letter))
      .join(",")} ${DOING[best]?.toLowerCase()} is a little better, so both count.`,
  value: (bets: number): string => signedTo(1, 100 * bets),
  values: "The figures are chips won on average for each 100 bet.",
  notSaved: (why: string): string => `That answer is not on your map. ${why}`,
  map: {
    title: (mastered: number, cells: number): string => `${mastered} of ${cells} mastered`,
    stages: { mastered: "mastered", learning: "right once", missed: "missed", new: "not tried" },
    note: "Two right answers in a row master a cell, for all rules that play it the same way. Columns are the dealer’s up card. Training never changes your statistics.",
  },
  drill: {
    how: "Cards come one at a time. Start from 0 and add what each one counts.",
    speed: "Time for each card",
    pace: (ms?: number): string => (ms ? `${ms / 1000} s` : "My tap"),
    length: "Cards",
    start: "Start",
    again: "Go again",
    stop: "Stop",
    place: (card: number, cards: number): string => `Card ${card} of ${cards}`,
    workings: "Each card, what it counts, and the count so far",
  },
};

export const count = {
  title: "The count",
  question: "What is the running count?",
  lower: "One less",
  higher: "One more",
  check: "Check",
  right: (count: number): string => `✓ Right: ${signedTo(0, count)}.`,
  wrong: (guess: number, count: number): string => `✗ It is ${signedTo(0, count)}. You said ${signedTo(0, guess)}.`,
  figures: (count: { running: number; decksLeft: number; true: number }): [string, string][] => [
    ["Running count", signedTo(0, count.running)],
    ["Decks left", count.decksLeft.toFixed(1)],
    ["True count", signedTo(1, count.true)],
  ],
  shoe: (gone: number, { decks, cut }: Rules): string =>
    `${gone === 0 ? "The shoe has just been shuffled" : `${gone} cards are gone from ${counted(decks, "deck", "decks")}`}. The next shuffle comes once ${cut}% is dealt, or when too few are left for a deal.`,
  tooFew: (seats: number): string =>
    `Too few cards are left for ${counted(seats, "seat", "seats")}. If all of them bet, the shoe is shuffled before the deal, and the count starts from 0.`,
  /** By a rank of each. */
  groups: { 2: "2 to 6", 7: "7 to 9", T: "10 to ace" },
  how: "The running count adds up every card since the shuffle, by Hi-Lo. The true count divides it by the decks left. The higher that is, the more tens and aces are to come, which favours you.",
  quizMe: "Quiz me now and then",
  quizHint: "After about one round in four, your result asks you for the count.",
};
