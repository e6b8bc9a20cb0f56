import type { HandView, Outcome, Result, SideBetView, State } from "../wire.gen";

/** A hand as it lies on the felt. It has no total until its cards have landed. */
export interface Hand {
  cards: string[];
  total?: number;
  /** It reads as two numbers. */
  soft?: boolean;
  done?: boolean;
  blackjack?: boolean;
  outcome?: Outcome;
  net?: number;
  /** Set while its last card is in the air, to how long that takes at normal speed. */
  flightMs?: number;
}

export interface Dealer extends Pick<Hand, "cards" | "total" | "flightMs"> {
  /** A card lies face down. */
  hole?: boolean;
}

/** A seat that was dealt in. */
export interface Spot {
  seat: number;
  player: string;
  hands: Hand[];
  /** The hand that is to act, or is taking its cards. */
  acting?: number;
  bet: number;
  /** The chips on its hands, doubles and splits included. */
  staked: number;
  insurance?: number;
  /** Each has its `hit` and `wins` only once the cards that make them have landed. */
  sideBets: SideBetView[];
}

export interface Position {
  seat: number;
  hand: number;
}

/** The cards on the felt at one moment. */
export interface Scene {
  round: number;
  dealer: Dealer;
  spots: Spot[];
  /** Set once the round is paid. */
  result?: Result;
}

export function samePosition(a: Position | undefined, b: Position): boolean {
  return a?.seat === b.seat && a.hand === b.hand;
}

export function spotAt(scene: Scene, seat: number): Spot | undefined {
  return scene.spots.find((spot) => spot.seat === seat);
}

/** The seats that are being played: one at most, unless all play at once. */
export function actingSpots(scene: Scene): Spot[] {
  return scene.spots.filter((spot) => spot.acting !== undefined);
}

export function handAt(scene: Scene, position: Position): Hand | undefined {
  return spotAt(scene, position.seat)?.hands[position.hand];
}

export function emptyScene(round: number): Scene {
  return { round, dealer: { cards: [] }, spots: [] };
}

/** The round whose cards a state shows. */
export function roundShown({ phase, round, result }: State): number {
  return phase === "betting" ? (result?.round ?? 0) : round;
}

/** The felt once all that a state tells of has landed. */
export function sceneOf(state: State): Scene {
  if (state.phase === "betting") return state.result ? settledScene(state.result) : emptyScene(0);
  const first = state.heat?.first ?? 0;
  return {
    round: state.round,
    dealer: { ...state.dealer, hole: true },
    spots: state.seats
      .filter((seat) => seat.hands.length > 0)
      .sort((a, b) => Number(a.seat < first) - Number(b.seat < first))
      .map(({ seat, player, hands, deciding, bet, staked = bet, insurance, side_bets: sideBets = [] }) => ({
        seat,
        player,
        bet,
        staked,
        insurance,
        sideBets,
        hands: hands.map(liveHand),
        acting: deciding ? hands.findIndex((hand) => !hand.done) : undefined,
      })),
  };
}

function liveHand(hand: HandView): Hand {
  return { ...hand, soft: hand.soft && !hand.done, outcome: hand.surrendered ? "surrender" : undefined };
}

function settledScene(result: Result): Scene {
  return {
    round: result.round,
    dealer: result.dealer,
    spots: result.seats.map(({ seat, player, hands, staked, insurance, side_bets: sideBets = [] }, i) => ({
      seat,
      player,
      bet: result.bets[i] ?? staked,
      staked,
      insurance: insurance?.stake,
      sideBets: sideBets.map(({ kind, stake, hit, net }) => ({ kind, stake, hit, wins: hit && net })),
      hands: hands.map((hand) => ({
        ...hand,
        done: true,
        // Not read from the outcome, which would tell of the dealer's hole card before it turns.
        blackjack: result.stakes.some((stake) => stake.seat === seat && stake.blackjack),
      })),
    })),
    result,
  };
}
