import { signal } from "@preact/signals";
import type { Options, State } from "../wire.gen";
import type { View } from "./pacer";
import { handAt, type Position, samePosition } from "./scene";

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
  /** Its turn is still to come, so a move is queued. */
  early: boolean;
}

/** The hand that the move buttons stand for. While cards move it stays as it was, so it gives none away. */
export function choiceOf({ landed, scene, movingMs }: View): Choice | undefined {
  const { you, turn } = landed;
  if (movingMs > 0 && (scene.round !== landed.round || !scene.focus)) return undefined;
  if (you.moves && turn) return { seat: turn.seat, hand: turn.hand, moves: you.moves, early: false };
  return you.upcoming && { ...you.upcoming, early: true };
}

/** Holds a move until its hand's turn comes into view. */
export class MoveQueue {
  readonly intent = signal<Intent | undefined>(undefined);

  choose(move: Move, view: View): void {
    const choice = choiceOf(view);
    const cards = choice && handAt(view.scene, choice)?.cards.length;
    if (choice && cards)
      this.intent.value = { seat: choice.seat, hand: choice.hand, round: view.scene.round, cards, move };
  }

  cancel(): void {
    this.intent.value = undefined;
  }

  /** Gives up the move if its moment has come, and forgets it if that has passed. */
  takeDue(state: State): Move | undefined {
    const intent = this.intent.value;
    if (!intent) return undefined;
    const hand = state.seats.find((seat) => seat.seat === intent.seat)?.hands[intent.hand];
    const unchanged = state.round === intent.round && hand && !hand.done && hand.cards.length === intent.cards;
    const due = unchanged && state.you.moves !== undefined && samePosition(state.turn, intent);
    if (!unchanged || due) this.cancel();
    return due ? intent.move : undefined;
  }
}
