// Generated from hub/wire by `make build`. Do not edit.

export const SEATS = 7;
export const SEATS_PER_PLAYER = 3;
export const STARTING_CHIPS = 1000;
export const DEFAULT_TOURNAMENT_CHIPS = 1000;
export const DEFAULT_TOURNAMENT_HANDS = 12;
export const DEFAULT_NIGHT_CHIPS = 1000;
export const DEFAULT_NIGHT_MINUTES = 60;
export const SIDE_KINDS = ["pair","trio"] as const;
export const COLOURS = ["red","orange","yellow","lime","teal","sky","blue","violet","pink","silver"] as const;
export const EMBLEMS = ["star","moon","sun","bolt","crown","flame","drop","leaf","anchor","key","bell","fish","gem","rocket","paw","note"] as const;
export const REACTIONS = ["thumbs_up","clap","laugh","wow","cry","luck"] as const;
export const MOODS = ["Amber","Bold","Brave","Breezy","Bright","Calm","Cheery","Clever","Cosy","Daring","Dapper","Eager","Fancy","Gentle","Golden","Happy","Jolly","Keen","Kind","Lively","Lucky","Merry","Mighty","Nimble","Noble","Plucky","Quick","Sleek","Snappy","Sunny","Swift","Witty"] as const;
export const ANIMALS = ["Badger","Bear","Bison","Crane","Dingo","Dove","Eagle","Finch","Fox","Gecko","Hare","Heron","Ibis","Koala","Lark","Lemur","Lion","Llama","Lynx","Moose","Newt","Otter","Owl","Panda","Puffin","Quail","Raven","Robin","Seal","Tiger","Wren","Zebra"] as const;

export interface Answer {
  move: string;
  value: number;
  right: boolean;
  why: string;
  why_phrase: Phrase;
}

export interface Answered {
  cell: string;
  right: boolean;
}

export interface Approval {
  record: string;
}

export interface Attempt {
  rule_values: Rules;
  state: State;
  original?: Result;
}

export interface Chart {
  hard: Record<string, string>;
  soft: Record<string, string>;
  pairs: Record<string, string>;
}

export interface ChatLine {
  type: string;
  player: string;
  name: string;
  unnamed?: boolean;
  text: string;
  colour?: string;
  emblem?: string;
}

export interface Claim {
  check?: string;
  declined?: boolean;
  code?: string;
}

export interface ClaimedRecord {
  player: string;
  name: string;
  unnamed?: boolean;
  colour?: string;
  emblem?: string;
  balance: number;
  rounds: number;
  last_visit?: string;
}

export type Command =
  | { type: "add_bot" }
  | { type: "bet"; round: number; seat: number; amount: number; nonce?: string }
  | { type: "chat"; text: string }
  | { type: "deal"; round: number }
  | { type: "goodbye" }
  | { type: "hello"; device?: string; name?: string }
  | { type: "insure"; round: number; seat: number; amount: number }
  | { type: "leave"; seat: number }
  | { type: "move"; decision: number; move: string }
  | { type: "ping" }
  | { type: "react"; reaction: string }
  | { type: "remove_bot" }
  | { type: "rename"; name: string }
  | { type: "reset" }
  | { type: "set_look"; colour: string; emblem: string }
  | { type: "side_bet"; round: number; seat: number; kind: string; amount: number }
  | { type: "sit"; seat: number }
  | { type: "sit_out"; on: boolean }
  | { type: "step_aside"; on: boolean }
  | { type: "wait"; on: boolean }
  | { type: "watch"; device?: string };

export interface Console {
  guest_url: string;
  cannot_save?: boolean;
  store: Store;
  full?: boolean;
  no_guests?: boolean;
  password: string;
  tables: ConsoleTable[];
  tournament: Tournament;
  night: Night;
  claims?: HostClaim[];
  wifi?: WiFi;
  public?: boolean;
  guests: Guest[];
  player?: Guest;
  host_tables_only?: boolean;
}

export interface ConsoleTable {
  code: string;
  name: string;
  name_phrase?: Phrase;
  rules: string;
  rule_values: Rules;
  house?: Record<string, string>;
  listed: boolean;
  free_seats: number;
  paused?: boolean;
  locked?: boolean;
  tournament?: boolean;
  bots?: number;
  people: number;
  pot?: number;
  waiting?: number;
  seated?: Sitter[];
  night?: NightTable;
  turn_seconds: number;
  bet_seconds: number;
}

export interface DealerView {
  cards: string[];
  total?: number;
}

export interface Decision {
  seat: number;
  hand?: number;
  cards: string[];
  total: number;
  soft?: boolean;
  up: string;
  cell: string;
  played: string;
  best: string;
  cost: number;
  better?: string;
  chart?: string;
  gain?: number;
  why: string;
  why_phrase?: Phrase;
}

export interface Device {
  device: string;
  new?: boolean;
}

export type DoubleOn = "any" | "9-11" | "10-11";

export interface Entrant {
  player: string;
  name: string;
  bot?: boolean;
  unnamed?: boolean;
}

export interface Entry {
  name?: string;
}

export interface Finish {
  stage?: number;
  table_place?: number;
  out_in?: number;
  tie_break?: boolean;
}

export interface Flashcard {
  cell: string;
  cards: string[];
  total: number;
  soft?: boolean;
  up: string;
  chart: string;
  answers: Answer[];
}

export interface Gift {
  chips: number;
}

export interface Guest {
  player: string;
  name: string;
  unnamed?: boolean;
  balance: number;
  rounds: number;
  tables?: string[];
  kicked_from?: string[];
  muted?: boolean;
  banned?: boolean;
  colour?: string;
  emblem?: string;
  night_chips?: number;
}

export interface GuestChange {
  name?: string;
  muted?: boolean;
  banned?: boolean;
  kicked?: boolean;
}

export interface Guests {
  guests: Guest[];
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

export interface Heat {
  hand: number;
  hands: number;
  extra?: number;
  through?: number;
  first: number;
  over?: boolean;
  standings: Standing[];
}

export interface Held {
  table: string;
  chips: number;
}

export interface Honour {
  kind: HonourKind;
  player: string;
  figure: number;
}

export type HonourKind = "biggest_win" | "best_comeback" | "most_blackjacks";

export interface HostClaim {
  player: string;
  name: string;
  check: string;
  records: ClaimedRecord[];
}

export interface HostLine {
  id: number;
  text: string;
}

export interface LinkCode {
  code: string;
  seconds?: number;
  url?: string;
  qr?: string;
}

export interface Look {
  colour?: string;
  emblem?: string;
}

export interface Me {
  player: string;
  balance: number;
  net: number;
  luck: number;
  mistake_cost: number;
  edge_cost: number;
  rounds: number;
  wins: number;
  losses: number;
  pushes: number;
  blackjacks: number;
  jackpots: number;
  resets: number;
  decisions: number;
  mistakes: number;
  played: number;
  trained?: boolean;
  weaknesses: Weakness[];
}

export interface Moment {
  id: number;
  player: string;
  name: string;
  unnamed?: boolean;
  colour?: string;
  emblem?: string;
  kind: StakeKind;
  hit?: SideHit;
  chips: number;
}

export interface NewNight {
  name?: string;
  rules?: string;
  house?: Record<string, unknown>;
  chips?: number;
  minutes?: number;
  rebuys?: number;
}

export interface NewTable {
  name?: string;
  rules?: string;
  house?: Record<string, unknown>;
  listed?: boolean;
  solo?: boolean;
}

export interface NewTournament {
  name?: string;
  rules?: string;
  house?: Record<string, unknown>;
  chips?: number;
  hands?: number;
}

export interface Night {
  status: Status;
  id?: number;
  name: string;
  name_phrase?: Phrase;
  time_left_ms?: number;
  finished_ms?: number;
  paused?: boolean;
  chips?: number;
  guests?: number;
  drawn?: number;
  line?: HostLine;
  you?: NightYou;
  your_name?: string;
  rules?: string;
  house?: Record<string, string>;
  rule_values?: Rules;
  rebuys?: number;
  tables: Table[];
  standings: NightStanding[];
  moments?: Moment[];
  honours?: Honour[];
  raffle?: string[];
  tournament?: boolean;
  finished?: string;
  table?: string;
}

export interface NightBrief {
  status: Status;
  id?: number;
  name: string;
  name_phrase?: Phrase;
  time_left_ms?: number;
  finished_ms?: number;
  paused?: boolean;
  chips?: number;
  guests?: number;
  drawn?: number;
  line?: HostLine;
  you?: NightYou;
  your_name?: string;
}

export interface NightChange {
  minutes?: number;
  paused?: boolean;
  status?: Status;
  line?: string;
}

export interface NightEntry {
  name?: string;
  table?: string;
  new_table?: boolean;
}

export interface NightStanding {
  player: string;
  name: string;
  unnamed?: boolean;
  colour?: string;
  emblem?: string;
  place?: number;
  chips: number;
  bought: number;
  score: number;
  rounds: number;
  rebuys?: number;
  table?: string;
  finish?: Finish;
}

export interface NightTable {
  last_hand?: number;
  last_hands?: number;
  over?: boolean;
}

export interface NightYou {
  player: string;
  name: string;
  unnamed?: boolean;
  colour?: string;
  emblem?: string;
  place?: number;
  chips: number;
  bought: number;
  score: number;
  rounds: number;
  rebuys?: number;
  table?: string;
  finish?: Finish;
  behind?: number;
  next_place?: number;
  lead?: number;
  rebuys_left?: number;
  can_rebuy?: boolean;
}

export interface Nights {
  nights: Night[];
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

export type Pace = "in_turn" | "at_once";

export interface Party {
  guest_url?: string;
  has_password?: boolean;
  barred?: string;
  full?: boolean;
}

export interface PartyChange {
  host_tables_only?: boolean;
}

export interface PayLine {
  hit: SideHit;
  pays: number;
}

export interface Payment {
  stake: number;
  returned: number;
  net: number;
}

export type Payout = "3:2" | "6:5";

export type Peek = "ace_ten" | "ace" | "none";

export type Phase = "betting" | "insurance" | "playing";

export interface Phrase {
  key?: string;
  args?: Record<string, unknown>;
}

export interface Placing {
  player: string;
  name: string;
  bot?: boolean;
  unnamed?: boolean;
  place: number;
  chips: number;
  finish?: Finish;
}

export interface Practice {
  seed: string;
  all_in?: boolean;
}

export interface Progress {
  streak?: number;
  misses?: number;
  mastered?: boolean;
}

export interface Reaction {
  type: string;
  player: string;
  name: string;
  unnamed?: boolean;
  reaction: string;
  colour?: string;
  emblem?: string;
}

export interface Refusal {
  type?: string;
  id?: number;
  code: string;
  message: string;
  key?: string;
  args?: Record<string, unknown>;
}

export interface Replay {
  rules?: string;
  house?: Record<string, unknown>;
  seed: string;
  bets: number[];
  gone?: string;
  seats?: number[];
  side?: string[];
  moves?: string[];
  mine: number[];
  line?: string[];
  pot?: number;
  bots?: number[];
  funds?: number[];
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
  stakes: Stake[];
  gone?: string;
  pot?: number;
  dealer_blackjack?: boolean;
}

export interface ResultSeat {
  seat: number;
  player: string;
  bot?: boolean;
  hands: HandResult[];
  insurance?: Payment;
  side_bets?: SideBetResult[];
  jackpot?: boolean;
  jackpot_chips?: number;
  staked: number;
}

export interface Round {
  table: string;
  time: string;
  rules: string;
  rule_values: Rules;
  house?: Record<string, string>;
  tournament?: boolean;
  night?: boolean;
  balance: number;
  result: Result;
  verdict: Verdict;
  funds?: number[];
  defaults?: boolean;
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
  play: Pace;
  side_bets: boolean;
  cut: number;
  double_on: DoubleOn;
  resplit_aces: boolean;
}

export interface Seat {
  seat: number;
  player: string;
  name: string;
  unnamed?: boolean;
  colour?: string;
  emblem?: string;
  bet: number;
  hands: HandView[];
  insurance?: number;
  insuring?: boolean;
  deciding?: boolean;
  side_bets?: SideBetView[];
  staked?: number;
  winnings?: number;
  streak?: number;
  bot?: boolean;
  ready?: boolean;
  away?: boolean;
  sitting_out?: boolean;
  aside?: boolean;
  leaving?: boolean;
}

export interface Secret {
  secret: string;
}

export interface SideBetResult {
  kind: StakeKind;
  hit?: SideHit;
  stake: number;
  returned: number;
  net: number;
}

export interface SideBetView {
  kind: StakeKind;
  stake: number;
  hit?: SideHit;
  wins?: number;
}

export type SideHit = "perfect_pair" | "coloured_pair" | "mixed_pair" | "suited_trips" | "straight_flush" | "trips" | "straight" | "flush";

export interface SideOdds {
  kind: StakeKind;
  lines: PayLine[];
  edge_percent: number;
}

export interface Sitter {
  seat: number;
  name: string;
  unnamed?: boolean;
  colour?: string;
  emblem?: string;
  bot?: boolean;
}

export interface Stake {
  seat: number;
  kind: StakeKind;
  hand?: number;
  blackjack?: boolean;
  hit?: SideHit;
  stake: number;
  returned: number;
  net: number;
}

export type StakeKind = "hand" | "insurance" | "jackpot" | "pair" | "trio";

export interface Standing {
  player: string;
  name: string;
  bot?: boolean;
  unnamed?: boolean;
  place: number;
  chips: number;
  finish?: Finish;
  out?: boolean;
  plays?: boolean;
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
  gone?: string;
  time_left_ms?: number;
  clock_ms?: number;
  table_name?: string;
  table_name_phrase?: Phrase;
  tournament?: Status;
  night?: Status;
  paused?: string;
  paused_phrase?: Phrase;
  paused_by_host?: boolean;
  locked?: boolean;
  result?: Result;
  heat?: Heat;
  night_table?: NightTable;
  you: You;
}

export type Status = "none" | "entering" | "running" | "closing" | "finished";

export interface Store {
  snapshot_seconds?: number;
  snapshot_failed?: boolean;
  repair?: string;
  mishap?: string;
  saved_as?: string;
  incomplete?: boolean;
  unused?: string;
  restore?: string;
}

export interface Strategy {
  edge_percent: number;
  chart: Chart;
  rule_values: Rules;
  side_bets?: SideOdds[];
}

export interface Table {
  code: string;
  name: string;
  name_phrase?: Phrase;
  rules: string;
  rule_values: Rules;
  house?: Record<string, string>;
  listed: boolean;
  free_seats: number;
  paused?: boolean;
  locked?: boolean;
  tournament?: boolean;
  bots?: number;
  people: number;
  pot?: number;
  waiting?: number;
  seated?: Sitter[];
  night?: NightTable;
}

export interface TableChange {
  name?: string;
  paused?: boolean;
  locked?: boolean;
  turn_seconds?: number;
  bet_seconds?: number;
}

export interface Tables {
  tables: Table[];
  held?: Held[];
  host_tables_only?: boolean;
}

export interface Tournament {
  status: Status;
  name: string;
  name_phrase?: Phrase;
  rules: string;
  house?: Record<string, string>;
  rule_values: Rules;
  chips: number;
  hands: number;
  stage: number;
  paused?: boolean;
  entrants?: Entrant[];
  tables?: TournamentTable[];
  placed?: Placing[];
  finished_ms?: number;
  looks?: Record<string, Look>;
  you?: string;
  your_name?: string;
  visitor?: boolean;
}

export interface TournamentChange {
  bots?: number;
  remove?: string;
  paused?: boolean;
  status?: Status;
}

export interface TournamentTable {
  code: string;
  name: string;
  name_phrase?: Phrase;
  hand: number;
  hands: number;
  extra?: number;
  through?: number;
  first: number;
  over?: boolean;
  standings: Standing[];
}

export interface Training {
  cells: Record<string, Progress>;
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

export interface Verdict {
  decisions: number;
  mistakes?: Decision[];
  departures?: Decision[];
}

export interface Weakness {
  rules: string;
  rule_values: Rules;
  house?: Record<string, string>;
  cell: string;
  times: number;
  cost: number;
  played: string;
  best: string;
}

export interface WiFi {
  name: string;
  password?: string;
}

export interface WiFiCode {
  name?: string;
  qr?: string;
}

export interface You {
  player?: string;
  name?: string;
  unnamed?: boolean;
  colour?: string;
  emblem?: string;
  ack: number;
  balance: number;
  bet?: number;
  side_bets?: SideBetView[];
  decisions?: Decision[];
  moves?: Options;
  upcoming?: Upcoming;
  insurance?: Offer[];
  can_reset?: boolean;
  verdict?: Verdict;
  timed_out?: boolean;
  waiting?: boolean;
  visitor?: boolean;
  held?: Held[];
  given_away?: number[];
  funds?: number[];
  defaults?: boolean;
}
