import { type Result, STARTING_CHIPS } from "../wire.gen";
import { chips } from "./words";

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
