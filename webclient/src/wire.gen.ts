// Generated from hub/wire by `make build`. Do not edit.

export const SEATS = 7;
export const SEATS_PER_PLAYER = 3;
export const STARTING_CHIPS = 1000;

export type Command =
  | { type: "bet"; round: number; seat: number; amount: number; nonce?: string }
  | { type: "deal"; round: number }
  | { type: "hello"; device?: string; name?: string }
  | { type: "insure"; round: number; seat: number; amount: number }
  | { type: "leave"; seat: number }
  | { type: "move"; decision: number; move: string }
  | { type: "ping" }
  | { type: "rename"; name: string }
  | { type: "reset" }
  | { type: "sit"; seat: number }
  | { type: "sit_out"; on: boolean };

export interface DealerView {
  cards: string[];
  total?: number;
}

export interface Device {
  device: string;
  new?: boolean;
}

export interface HandResult {
  cards: string[];
  total: number;
  outcome: Outcome;
  stake: number;
  returned: number;
  net: number;
}

export interface HandView {
  cards: string[];
  total: number;
  soft: boolean;
  stake: number;
  done?: boolean;
  blackjack?: boolean;
  surrendered?: boolean;
}

export interface NewTable {
  name?: string;
  rules?: string;
  house?: Record<string, unknown>;
  listed?: boolean;
}

export interface Offer {
  seat: number;
  min: number;
  max: number;
}

export interface Option {
  allowed: boolean;
  reason?: string;
}

export interface Options {
  hit: Option;
  stand: Option;
  double: Option;
  split: Option;
  surrender?: Option;
}

export type Outcome = "blackjack" | "win" | "push" | "lose" | "bust" | "surrender";

export interface Payment {
  stake: number;
  returned: number;
  net: number;
}

export type Payout = "3:2" | "6:5";

export type Peek = "ace_ten" | "ace" | "none";

export type Phase = "betting" | "insurance" | "playing";

export interface Refusal {
  type?: string;
  id?: number;
  code: string;
  message: string;
}

export interface Result {
  round: number;
  commit: string;
  secret: string;
  nonces: string[];
  seed: string;
  bets: number[];
  moves: string[];
  dealer: DealerView;
  dealer_totals: number[];
  seats: ResultSeat[];
}

export interface ResultSeat {
  seat: number;
  player: string;
  hands: HandResult[];
  insurance?: Payment;
  jackpot?: boolean;
  jackpot_chips?: number;
}

export interface Round {
  table: string;
  time: string;
  rules: string;
  rule_values: Rules;
  balance: number;
  result: Result;
}

export interface Rounds {
  rounds: Round[];
}

export interface Rules {
  decks: number;
  hit_soft_17: boolean;
  blackjack_pays: Payout;
  double_after_split: boolean;
  max_hands: number;
  surrender: boolean;
  peek: Peek;
  min_bet: number;
  max_bet: number;
  jackpot: boolean;
  min_stand: number;
  doubled_aces_low: boolean;
  partial_insurance: boolean;
}

export interface Seat {
  seat: number;
  player: string;
  name: string;
  bet: number;
  hands: HandView[];
  insurance?: number;
  insuring?: boolean;
  ready?: boolean;
  away?: boolean;
  sitting_out?: boolean;
  leaving?: boolean;
}

export interface State {
  type: string;
  version: string;
  round: number;
  phase: Phase;
  commit: string;
  pot?: number;
  dealer: DealerView;
  seats: Seat[];
  turn?: Turn;
  time_left_ms?: number;
  clock_ms?: number;
  paused?: string;
  result?: Result;
  you: You;
}

export interface Table {
  code: string;
  name: string;
  rules: string;
  rule_values: Rules;
  listed: boolean;
  free_seats: number;
  people: number;
  pot?: number;
}

export interface Tables {
  tables: Table[];
}

export interface Turn {
  seat: number;
  hand: number;
  decision: number;
}

export interface Upcoming {
  seat: number;
  hand: number;
  moves: Options;
}

export interface You {
  player?: string;
  name?: string;
  ack: number;
  balance: number;
  moves?: Options;
  upcoming?: Upcoming;
  insurance?: Offer[];
  can_reset?: boolean;
  timed_out?: boolean;
  visitor?: boolean;
}
