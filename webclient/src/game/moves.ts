import { signal } from "@preact/signals";
import type { Options, State } from "../wire.gen";
import type { View } from "./pacer";
import { handAt, type Place, samePlace } from "./scene";

export type Move = keyof Options;

/** A move chosen for one hand as it stood, and for no other. */
interface Intent extends Place {
  round: number;
  cards: number;
  move: Move;
}

/** The hand of this player's that a tap on a move is meant for. */
export function handToPlay({ state, scene, movingMs }: View): Place | undefined {
  if (movingMs === 0) return state.you.moves ? state.turn : state.you.upcoming;
  if (!scene.dealer.hole) return undefined;
  const mine = scene.spots.filter((spot) => spot.player === state.you.player);
  const open = mine.flatMap(({ seat, hands }) => hands.flatMap((hand, i) => (hand.done ? [] : [{ seat, hand: i }])));
  return open.find((place) => !scene.focus || place.seat > scene.focus.seat || samePlace(scene.focus, place));
}

/** Holds a move until its hand's turn comes into view. */
export class MoveQueue {
  readonly intent = signal<Intent | undefined>(undefined);

  choose(move: Move, view: View): void {
    const place = handToPlay(view);
    const cards = place && handAt(view.scene, place)?.cards.length;
    if (place && cards)
      this.intent.value = { seat: place.seat, hand: place.hand, round: view.scene.round, cards, move };
  }

  cancel(): void {
    this.intent.value = undefined;
  }

  /** Gives up the move if its moment has come, and forgets it if that has passed. */
  takeDue(state: State): Move | undefined {
    const intent = this.intent.value;
    if (!intent) return undefined;
    const hand = state.seats.find((seat) => seat.seat === intent.seat)?.hands[intent.hand];
    const stands = state.round === intent.round && hand && !hand.done && hand.cards.length === intent.cards;
    const due = stands && state.you.moves !== undefined && samePlace(state.turn, intent);
    if (!stands || due) this.cancel();
    return due ? intent.move : undefined;
  }
}
