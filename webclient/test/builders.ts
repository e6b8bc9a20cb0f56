// What the server sends, for every unit test. It is typed, so a field that the wire gains is missed here and only here.
import type { HandResult, HandView, Result, ResultSeat, Rules, Seat, State, Table, You } from "../src/wire.gen";

export const ME = "me";

/** Cards are written as "8D 9H". */
const split = (cards: string): string[] => cards.split(" ");

export function aTable(fields: Partial<Table> = {}): Table {
  const table = { code: "CF4K", name: "Den", rules: "classic", listed: true, free_seats: 7, people: 0 };
  return { ...table, rule_values: someRules(), ...fields };
}

export function someRules(fields: Partial<Rules> = {}): Rules {
  return {
    decks: 6,
    hit_soft_17: false,
    blackjack_pays: "3:2",
    double_after_split: true,
    max_hands: 3,
    surrender: false,
    peek: "ace_ten",
    min_bet: 10,
    max_bet: 500,
    jackpot: false,
    min_stand: 0,
    doubled_aces_low: false,
    partial_insurance: false,
    play: "in_turn",
    side_bets: false,
    cut: 0,
    double_on: "any",
    resplit_aces: false,
    ...fields,
  };
}

export function aState({ you, ...fields }: Partial<Omit<State, "you">> & { you?: Partial<You> } = {}): State {
  return {
    type: "state",
    version: "1",
    round: 1,
    phase: "betting",
    commit: "",
    dealer: { cards: [] },
    seats: [],
    you: { player: ME, ack: 0, balance: 1000, ...you },
    ...fields,
  };
}

export function aSeat(seat: number, fields: Partial<Seat> = {}): Seat {
  return { seat, player: ME, name: "Ada", bet: 0, hands: [], ...fields };
}

export function aHand(cards: string, fields: Partial<HandView> = {}): HandView {
  return { cards: split(cards), total: 0, soft: false, stake: 10, ...fields };
}

export function aSettledHand(cards: string, fields: Partial<HandResult> = {}): HandResult {
  return { cards: split(cards), total: 0, outcome: "push", stake: 10, returned: 10, net: 0, ...fields };
}

export function aSettledSeat(seat: number, fields: Partial<ResultSeat> = {}): ResultSeat {
  return { seat, player: ME, hands: [aSettledHand("TH 8D")], staked: 10, ...fields };
}

export function aResult(fields: Partial<Result> = {}): Result {
  return {
    round: 1,
    commit: "",
    secret: "",
    nonces: [],
    seed: "",
    bets: [10],
    moves: [],
    dealer: { cards: ["9C", "9D"], total: 18 },
    dealer_totals: [9, 18],
    seats: [aSettledSeat(0)],
    stakes: [{ seat: 0, kind: "hand", stake: 10, returned: 10, net: 0 }],
    ...fields,
  };
}
