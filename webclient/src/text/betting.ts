import type { Obstacle } from "../game/betting";
import { type Result, type SideHit, STARTING_CHIPS } from "../wire.gen";
import { chips, SIDE_HITS, SIDE_NAMES, seat, signed } from "./words";

/** Something to cheer, with the chips that it wins by itself. */
interface Feat {
  title: string;
  chips?: number;
}

const JUDGED_ON: Record<string, string> = {
  pair: "Your first two cards",
  trio: "Your first two and the dealer’s up card",
};

const INITIALS: Record<string, string> = { pair: "P", trio: "T" };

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

const OBSTACLES: Record<Obstacle, { brief: string; full: string }> = {
  over_limit: { brief: "over the table limit", full: "That would be over the table limit." },
  not_enough_chips: { brief: "not enough chips", full: "You do not have enough chips for that." },
  no_bet: { brief: "no bet yet", full: "Place your bet first. A side bet goes beside it." },
  above_bet: { brief: "above your bet", full: "A side bet cannot be above your bet on that seat." },
};

export const betting = {
  betting: {
    chip: (n: number): string => `Bet ${n}`,
    obstacles: OBSTACLES,
    hindered: (label: string, obstacle: Obstacle): string => `${label} (${OBSTACLES[obstacle].brief})`,
    again: (n: number): string => `Bet ${chips(n)} again`,
    double: "Double it",
    doubled: (n: number): string => `to ${chips(n)}`,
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
    open: "Side odds",
    circle: (kind: string, number: number): string => `${seat(number)}, ${SIDE_NAMES[kind]}`,
    initials: INITIALS,
    staked: (kind: string, n: number, missed: boolean): string =>
      `${SIDE_NAMES[kind]} ${chips(n)}${missed ? ", missed" : ""}`,
    outcome: (kind: string, hit: SideHit | undefined): string =>
      hit && kind === "pair" ? SIDE_HITS[hit] : `${SIDE_NAMES[kind]} · ${hit ? SIDE_HITS[hit] : "Miss"}`,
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
    past: "In an earlier round",
    unfold: "Show the whole card",
    hand: "Hand",
    stake: "Stake",
    returned: "Returned",
    net: "Net",
    insurance: "Insurance",
    seed: "Seed",
    timedOut: "Time ran out, so the table finished your hand.",
    defaults: "Time ran out or you left, so the table finished your hand.",
    goOn: "New bet",
    done: "Continue",
  },
  jackpot: {
    name: "Jackpot",
    how: "A♠ J♠ wins it",
  },
  streak: (wins: number): string => `${wins} wins in a row`,
  feat: {
    cheer: ({ title }: Feat): string => `${title}!`,
    prize: ({ chips: n }: Feat, afterName: boolean): string =>
      n === undefined ? "" : afterName ? `wins ${chips(n)}` : signed(n),
    brief: ({ title, chips: n }: Feat): string => (n === undefined ? title : `${title} ${signed(n)}`),
    spoken: ({ title, chips: n }: Feat, name: string): string =>
      n === undefined ? `${name}: ${title}.` : `${title}! ${name}: ${signed(n)}.`,
  },
};
