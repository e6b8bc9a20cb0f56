import type { Pace } from "../wire.gen";
import type { Dealer, Hand, Scene, Spot } from "./scene";

/** One step of an animation: what it changes on the felt, and how long it stays at normal speed. */
export interface Frame {
  /** Each takes the place of the one on its seat. */
  spots?: Spot[];
  dealer?: Dealer;
  ms: number;
}

export interface Timing {
  /** A card's flight. */
  cardMs: number;
  /** Time to read a finished hand, or the dealer's total, before attention moves on. */
  readMs: number;
  /** The pause before the dealer plays. */
  breathMs: number;
  /** The deal goes round the table in `steps` beats of `ms`, and each card is in the air for `inAir` of them. */
  deal: { steps: number; ms: number; inAir: number };
  /** A frame for clearing the felt, where a slow phone would stutter if it dealt half a table in the same one. */
  clearMs?: number;
}

/** From this many seats on, a speed table is dealt half at a time and never pauses. */
const CROWD = 5;

export function timingOf(pace: Pace, seats: number): Timing {
  const steps = seats + 1;
  if (pace === "in_turn") {
    const ms = Math.max(160, Math.min(320, 1300 / steps));
    return { cardMs: 320, readMs: 450, breathMs: 320, deal: { steps, ms, inAir: 1 } };
  }
  if (seats < CROWD) return { cardMs: 260, readMs: 260, breathMs: 260, deal: { steps, ms: 110, inAir: 2 } };
  return { cardMs: 200, readMs: 0, breathMs: 0, deal: { steps: 2, ms: 85, inAir: 2 }, clearMs: 40 };
}

/** The deal, twice round the table. A total shows only after its cards have landed. */
export function dealFrames(to: Scene, { deal: { steps, ms, inAir }, clearMs = 0 }: Timing): Frame[] {
  const places = to.spots.length + 1;
  const beats = 2 * steps + inAir - 1;
  const frameAt = (beat: number): Frame => {
    const progress = (place: number): Progress => {
      const first = Math.floor((place * steps) / places);
      const cardsBy = (when: number): number => [first, first + steps].filter((leaves) => leaves <= when).length;
      const [count, landed] = [cardsBy(beat), cardsBy(beat - inAir)];
      return { count, complete: landed === 2, flightMs: count > landed ? ms * inAir : undefined };
    };
    const dealer = progress(places - 1);
    return {
      spots: to.spots.map((spot, place) => beingDealt(spot, progress(place))),
      dealer: {
        cards: to.dealer.cards.slice(0, Math.min(1, dealer.count)),
        hole: dealer.count === 2,
        total: dealer.complete ? (to.result?.dealer_totals[0] ?? to.dealer.total) : undefined,
        flightMs: dealer.flightMs,
      },
      ms: beat < 0 ? clearMs : beat < beats ? ms : 0,
    };
  };
  return Array.from({ length: beats + 2 }, (_, i) => frameAt(i - 1));
}

/** How far the deal has come at one place. */
interface Progress {
  /** The cards that have left the shoe. */
  count: number;
  complete: boolean;
  flightMs?: number;
}

function beingDealt(spot: Spot, { count, complete, flightMs }: Progress): Spot {
  const hand = openingHand(spot);
  return {
    ...spot,
    staked: spot.bet,
    acting: undefined,
    hands: [complete ? hand : { cards: hand.cards.slice(0, count), flightMs }],
    sideBets: complete ? spot.sideBets : spot.sideBets.map(({ kind, stake }) => ({ kind, stake })),
  };
}

/** One seat's splits and draws, card by card. The last frame is the seat at rest, and takes no time. */
export function playFrames(from: Spot, to: Spot, { cardMs, readMs }: Timing): Frame[] {
  const frames: Frame[] = [];
  let hands = from.hands;
  const shoot = (acting: number, ms: number, hand?: Hand): void => {
    frames.push({ spots: [{ ...to, acting, hands: hands.map((other, i) => (i === acting && hand) || other) }], ms });
  };
  if (to.hands.length > hands.length) {
    const splitAt = Math.max(
      0,
      hands.findIndex((hand) => !hand.done),
    );
    hands = to.hands.map((hand, i) => (i < splitAt && from.hands[i]) || firstCards(hand, 1));
    shoot(splitAt, cardMs);
  }
  to.hands.forEach((hand, i) => {
    const shown = hands[i]?.cards.length ?? hand.cards.length;
    for (let count = shown + 1; count <= hand.cards.length; count++) {
      shoot(i, cardMs, { ...hands[i], cards: hand.cards.slice(0, count), flightMs: cardMs });
      hands = hands.map((other, j) => (j === i ? firstCards(hand, count) : other));
    }
    if (shown < hand.cards.length && hand.done) shoot(i, readMs);
  });
  return [...frames, { spots: [{ ...to, hands: to.hands.map(unpaid) }], ms: 0 }];
}

/** The dealer's hole card and draws, after a breath. */
export function dealerFrames(cards: string[], totals: number[], { cardMs, readMs, breathMs }: Timing): Frame[] {
  const draws = cards.slice(1).flatMap((_, i) => {
    const drawn = cards.slice(0, i + 2);
    return [
      { dealer: { cards: drawn, total: totals[i], flightMs: cardMs }, ms: cardMs },
      { dealer: { cards: drawn, total: totals[i + 1] }, ms: readMs },
    ];
  });
  return [{ ms: breathMs }, ...draws];
}

/** A hand without what only settlement tells. A surrender is the player's own act. */
function unpaid(hand: Hand): Hand {
  return { ...hand, outcome: hand.outcome === "surrender" ? hand.outcome : undefined, net: undefined };
}

/** The first cards of a hand, with its total only if they are all of them. */
function firstCards(hand: Hand, count: number): Hand {
  return count >= hand.cards.length ? unpaid(hand) : { cards: hand.cards.slice(0, count) };
}

/** A seat's first two cards, even if it has already played on. */
function openingHand({ hands }: Spot): Hand {
  const [first] = hands;
  if (first && hands.length === 1) return firstCards(first, 2);
  return { cards: hands.slice(0, 2).flatMap((hand) => hand.cards.slice(0, 1)) };
}
