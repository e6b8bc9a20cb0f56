/** One deck, unshuffled. A `gone` has a digit for each of these cards: how many copies of it have left the shoe. */
export const DECK = [..."SHDC"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));

/** The `gone` of a shoe that was just shuffled. */
export const FULL_SHOE = "0".repeat(DECK.length);

export function cardsIn(gone: string): number {
  return [...gone].reduce((cards, copies) => cards + Number(copies), 0);
}
