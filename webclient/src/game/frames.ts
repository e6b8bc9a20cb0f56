import { emptyScene, type Hand, type Scene, type Spot } from "./scene";

/** One step of an animation, and how long it stays at normal speed. */
export interface Frame {
  scene: Scene;
  ms: number;
}

const CARD_MS = 320;
const QUICKEST_CARD_MS = 160;
const WHOLE_DEAL_MS = 2600;
/** Time to read a finished hand before attention moves on. */
const READ_MS = 450;

/** The steps from one scene up to the next, card by card. A total shows only after its card has landed. */
export function framesBetween(from: Scene, to: Scene): Frame[] {
  const film = new Film(from.round === to.round ? from : emptyScene(to.round));
  if (from.round !== to.round) film.deal(to);
  for (const spot of to.spots) film.play(spot);
  if (to.result && !film.scene.result) film.finishDealer(to.result.dealer.cards, to.result.dealer_totals);
  return film.frames;
}

/** A hand without what only settlement tells. */
function unpaid(hand: Hand): Hand {
  return { ...hand, outcome: undefined, net: undefined };
}

/** The first cards of a hand, with its total only if they are all of them. */
function firstCards(hand: Hand, count: number): Hand {
  return count >= hand.cards.length ? unpaid(hand) : { cards: hand.cards.slice(0, count) };
}

class Film {
  readonly frames: Frame[] = [];

  constructor(public scene: Scene) {}

  deal(to: Scene): void {
    const ms = Math.max(QUICKEST_CARD_MS, Math.min(CARD_MS, WHOLE_DEAL_MS / (2 * to.spots.length + 2)));
    const dealt = to.spots.map((spot) => ({ ...spot, staked: spot.bet, hands: [openingHand(spot)] }));
    this.change({
      spots: dealt.map((spot) => ({
        ...spot,
        hands: spot.hands.map((hand) => firstCards(hand, 0)),
        sideBets: spot.sideBets.map(({ kind, stake }) => ({ kind, stake })),
      })),
    });
    for (const count of [1, 2]) {
      for (const { seat, hands, sideBets } of dealt) {
        for (const hand of hands) this.draw(seat, 0, hand, count, ms);
        if (count === 2) this.changeSpot(seat, { sideBets });
      }
      this.shoot(ms, { dealer: { cards: to.dealer.cards.slice(0, 1), hole: count === 2 }, flying: "dealer" });
    }
    this.change({ dealer: { ...this.scene.dealer, total: to.result?.dealer_totals[0] ?? to.dealer.total } });
  }

  play(spot: Spot): void {
    const { seat, hands, staked } = spot;
    this.changeSpot(seat, { staked });
    const before = this.handsAt(seat);
    if (before.length > 0 && hands.length > before.length) {
      const splitAt = Math.max(
        0,
        before.findIndex((hand) => !hand.done),
      );
      this.changeSpot(seat, { hands: hands.map((hand, i) => (i < splitAt && before[i]) || firstCards(hand, 1)) });
      this.shoot(CARD_MS, { focus: { seat, hand: splitAt } });
    }
    hands.forEach((hand, i) => {
      const shown = this.handsAt(seat)[i]?.cards.length ?? hand.cards.length;
      for (let count = shown + 1; count <= hand.cards.length; count++) {
        this.change({ focus: { seat, hand: i } });
        this.draw(seat, i, hand, count, CARD_MS);
      }
      if (shown < hand.cards.length && hand.done) this.shoot(READ_MS, {});
    });
  }

  finishDealer(cards: string[], totals: number[]): void {
    this.shoot(CARD_MS, { focus: undefined });
    for (let count = 2; count <= cards.length; count++) {
      const dealer = { cards: cards.slice(0, count), total: totals[count - 2] };
      this.shoot(CARD_MS, { dealer, flying: "dealer" });
      this.shoot(READ_MS, { dealer: { ...dealer, total: totals[count - 1] } });
    }
  }

  /** Flies in a hand's card, with the total it had before, then lands it. */
  private draw(seat: number, index: number, hand: Hand, count: number, ms: number): void {
    const put = (next: Hand): void => {
      this.changeSpot(seat, { hands: this.handsAt(seat).map((other, i) => (i === index ? next : other)) });
    };
    put({ ...this.handsAt(seat)[index], cards: hand.cards.slice(0, count) });
    this.shoot(ms, { flying: { seat, hand: index } });
    put(firstCards(hand, count));
  }

  private handsAt(seat: number): Hand[] {
    return this.scene.spots.find((spot) => spot.seat === seat)?.hands ?? [];
  }

  private changeSpot(seat: number, changes: Partial<Spot>): void {
    this.change({ spots: this.scene.spots.map((spot) => (spot.seat === seat ? { ...spot, ...changes } : spot)) });
  }

  private change(changes: Partial<Scene>): void {
    this.scene = { ...this.scene, flying: undefined, ...changes };
  }

  private shoot(ms: number, changes: Partial<Scene>): void {
    this.change(changes);
    this.frames.push({ scene: this.scene, ms });
  }
}

/** A seat's first two cards, even if it has already played on. */
function openingHand({ hands }: Spot): Hand {
  const [first] = hands;
  if (first && hands.length === 1) return firstCards(first, 2);
  return { cards: hands.slice(0, 2).flatMap((hand) => hand.cards.slice(0, 1)) };
}
