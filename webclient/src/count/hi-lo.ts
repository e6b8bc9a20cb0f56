import { cardsIn, DECK } from "../fair/deck";

/** What a card adds to the running count. */
export function tagOf([rank = ""]: string): number {
  return "23456".includes(rank) ? 1 : "789".includes(rank) ? 0 : -1;
}

export function runningCount(cards: string[]): number {
  return cards.reduce((count, card) => count + tagOf(card), 0);
}

export interface Count {
  running: number;
  decksLeft: number;
  /** The running count for each deck that is left. */
  true: number;
}

export function countOf(gone: string, decks: number): Count {
  const running = runningCount(DECK.flatMap((card, i) => Array<string>(Number(gone[i])).fill(card)));
  const decksLeft = decks - cardsIn(gone) / DECK.length;
  return { running, decksLeft, true: running / decksLeft };
}
