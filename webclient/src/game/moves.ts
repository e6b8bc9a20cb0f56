import { signal } from "@preact/signals";
import type { Options, State } from "../wire.gen";
import type { View } from "./pacer";
import { actingSpots, handAt, type Position, samePosition, spotAt } from "./scene";

export type Move = keyof Options;

/** A move chosen for one hand as it stood, and for no other. */
interface Intent extends Position {
  round: number;
  cards: number;
  move: Move;
}

/** One of this player's hands with its moves. */
export interface Choice extends Position {
  moves: Options;
  /** The number that its move must name. It has none until its turn comes, so a move is queued. */
  decision?: number;
}

/** This player's hands that are to act, in dealing order. */
export function decisionsIn({ you }: State): Required<Choice>[] {
  return (you.decisions ?? []) as unknown as Required<Choice>[];
}

/** Which hand the move buttons stand for, and the move that waits for its hand's turn to come into view. */
export class Moves {
  readonly intent = signal<Intent | undefined>(undefined);

  private readonly picked = signal<{ round: number; seat: number } | undefined>(undefined);

  /** The seat that the player picked, or else their first. While cards move it stays as it was, to give none away. */
  choice({ landed, scene, movingMs, play }: View): Choice | undefined {
    const picked = this.picked.value;
    const open = decisionsIn(landed);
    const now = open.find(({ seat }) => picked?.round === landed.round && picked.seat === seat) ?? open[0];
    // Only a turn is worth queueing a move for.
    const upcoming = play === "in_turn" ? landed.you.upcoming : undefined;
    if (movingMs === 0) return now ?? upcoming;
    if (scene.round !== landed.round) return undefined;
    if (now) return spotAt(scene, now.seat)?.acting === undefined ? undefined : now;
    return actingSpots(scene).length > 0 ? upcoming : undefined;
  }

  /** The player's hand that is being played. Of several, it is the one that the buttons stand for. */
  inPlay(view: View): Position | undefined {
    const own = actingSpots(view.scene).filter(({ player }) => player === view.state.you.player);
    const chosen = this.choice(view)?.seat;
    const spot = own.find(({ seat }) => seat === chosen) ?? own[0];
    return spot && { seat: spot.seat, hand: spot.acting ?? 0 };
  }

  pick(seat: number, { landed }: View): void {
    this.picked.value = { round: landed.round, seat };
  }

  choose(move: Move, view: View): void {
    const choice = this.choice(view);
    const cards = choice && handAt(view.scene, choice)?.cards.length;
    if (choice && cards)
      this.intent.value = { seat: choice.seat, hand: choice.hand, round: view.scene.round, cards, move };
  }

  cancel(): void {
    this.intent.value = undefined;
  }

  /** Gives up the move if its moment has come, and forgets it if that has passed. */
  takeDue(state: State): { decision: number; move: Move } | undefined {
    const intent = this.intent.value;
    if (!intent) return undefined;
    const hand = state.seats.find((seat) => seat.seat === intent.seat)?.hands[intent.hand];
    const unchanged = state.round === intent.round && hand && !hand.done && hand.cards.length === intent.cards;
    const due = unchanged ? decisionsIn(state).find((open) => samePosition(open, intent)) : undefined;
    if (!unchanged || due) this.cancel();
    return due && { decision: due.decision, move: intent.move };
  }
}
