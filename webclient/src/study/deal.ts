import { seatsIn } from "../game/seats";
import type { Ruling } from "../net/api";
import { type Replay, type Round, SIDE_KINDS, type SideBetResult } from "../wire.gen";

/** All that decides which cards a seat gets, which moves it has and what it is paid. A replay's link carries it. */
export type Deal = Ruling & Omit<Replay, "rules" | "house" | "line">;

function sideBetOn(seat: number, { kind, stake }: Pick<SideBetResult, "kind" | "stake">): string {
  return `${seat}:${kind}:${stake}`;
}

export function dealOf(
  { rules, house }: Ruling,
  { result, funds }: Pick<Round, "result" | "funds">,
  player: string | undefined,
): Deal {
  const { seed, gone, bets, moves, seats, pot } = result;
  const mine = seatsIn(result, player);
  const bots = seats.filter(({ bot }) => bot).map(({ seat }) => seat);
  const side = seats.flatMap(({ seat, side_bets: bets = [] }) => bets.map((bet) => sideBetOn(seat, bet)));
  return {
    rules,
    house,
    seed,
    gone,
    bets,
    moves,
    pot,
    seats: seats.map(({ seat }) => seat),
    side: side.length > 0 ? side : undefined,
    bots: pot && bots.length > 0 ? bots : undefined,
    mine: mine.map(({ seat }) => seat),
    funds,
  };
}

const ROUND_BET = 100;
const LEAST_SIDE_BET = 10;

/** A bet for a deal that nobody bet on, within whatever limits are known. */
export function standInBet(limits: Ruling["house"]): number {
  const { min_bet: least = 0, max_bet: most = ROUND_BET } = limits ?? {};
  return Math.max(Number(least), Math.min(ROUND_BET, Number(most)));
}

/** One of each kind, for a deal that nobody bet on. */
export function standInSideBets(seat: number): string[] {
  return SIDE_KINDS.map((kind) => sideBetOn(seat, { kind, stake: LEAST_SIDE_BET }));
}
