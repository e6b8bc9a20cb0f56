import { type Result, type SideHit, STARTING_CHIPS } from "../wire.gen";
import { chips } from "./words";

const JUDGED_ON: Record<string, string> = {
  pair: "Your first two cards",
  trio: "Your first two and the dealer’s up card",
};

const PAY_LINES: Record<SideHit, string> = {
  perfect_pair: "One rank, one suit",
  coloured_pair: "One rank, one colour",
  mixed_pair: "One rank, red and black",
  suited_trips: "One rank, one suit",
  straight_flush: "A run in one suit",
  trips: "One rank",
  straight: "A run, ace high or low",
  flush: "One suit",
};

export const betting = {
  betting: {
    chip: (n: number): string => `Bet ${n}`,
    undo: "Undo",
    clear: "Clear",
    repeat: "Repeat",
    sameOnAll: "Same on all",
    deal: "Deal",
    ready: "Ready",
    reset: `Reset to ${STARTING_CHIPS}`,
  },
  sideBets: {
    title: "Side bets",
    how: "Tap Pair or Trio to put 10 on it, and again for more, up to your bet. They are judged on the deal, whatever your hand does next. Only the best line pays.",
    loading: "Working out the odds…",
    judgedOn: JUDGED_ON,
    lines: PAY_LINES,
    pays: (rate: number): string => `${rate} to 1`,
    edge: (percent: number): string => `The house keeps ${percent.toFixed(2)}% of this bet on average.`,
  },
  receipt: {
    name: "Settlement",
    headline: (net: number): string =>
      net > 0 ? `You win ${chips(net)}` : net < 0 ? `You lose ${chips(-net)}` : "You break even",
    against: ({ dealer: { total = 0 }, dealer_blackjack }: Result): string =>
      total > 21 ? `Dealer busts with ${total}` : `Dealer has ${dealer_blackjack ? "blackjack" : total}`,
    hand: "Hand",
    stake: "Stake",
    returned: "Returned",
    net: "Net",
    insurance: "Insurance",
    seed: "Seed",
    timedOut: "Time ran out, so the table finished your hand.",
    defaults: "Time ran out or you left, so the table finished your hand.",
    again: (n: number): string => `Bet ${chips(n)} again`,
    goOn: "New bet",
    done: "Continue",
  },
  jackpot: {
    name: "Jackpot",
    how: "A♠ J♠ wins it",
    won: (name: string, n: number): string => `${name} wins ${chips(n)}`,
  },
  moment: { blackjack: "Blackjack!", jackpot: "Jackpot!" },
};
