import { type Result, type ResultSeat, SEATS, SEATS_PER_PLAYER, type Seat, type Stake, type State } from "../wire.gen";

export const SEAT_NUMBERS = Array.from({ length: SEATS }, (_, seat) => seat);

export function mySeats(state: Pick<State, "seats" | "you">): Seat[] {
  return state.seats.filter((seat) => seat.player === state.you.player);
}

/** As much of a state as this player's bets depend on. Its seats are theirs alone. */
export type OwnState = Pick<State, "round" | "seats" | "you" | "heat" | "night_table">;

export interface SeatChange {
  type: "sit" | "leave";
  seat: number;
}

/** A seat that is being left takes no more bets, so it counts as gone. */
export function ownPartOf(state: State, underWay?: SeatChange): OwnState {
  const { round, you, heat, night_table } = state;
  const left = underWay?.type === "leave" ? underWay.seat : undefined;
  return { round, you, heat, night_table, seats: mySeats(state).filter(({ seat }) => seat !== left) };
}

export function dealtIn(state: State): boolean {
  return mySeats(state).some((seat) => seat.hands.length > 0);
}

export function seatAt(state: State, number: number | undefined): Seat | undefined {
  return state.seats.find((seat) => seat.seat === number);
}

/** The free seat that this player would take next: beside their own, or else nearest the middle. */
export function seatToTake(state: State): number | undefined {
  const mine = mySeats(state);
  if (mine.length >= SEATS_PER_PLAYER) return undefined;
  const near = (mine.at(-1)?.seat ?? (SEATS - 1) / 2) + 0.1;
  const free = SEAT_NUMBERS.filter((number) => !seatAt(state, number));
  return free.sort((a, b) => Math.abs(a - near) - Math.abs(b - near))[0];
}

export function seatsIn(result: Result, player: string | undefined): ResultSeat[] {
  return result.seats.filter((seat) => seat.player === player);
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, n) => total + n, 0);
}

export function stakesOn(result: Result, seats: { seat: number }[]): Stake[] {
  return result.stakes.filter((stake) => seats.some(({ seat }) => seat === stake.seat));
}

export function netOf(result: Result, seats: { seat: number }[]): number {
  return sum(stakesOn(result, seats).map((stake) => stake.net));
}
