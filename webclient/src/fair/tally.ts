// When a shoe that lasts is shuffled, written again here because this check must not trust the server.
import { tabMemory } from "../memory";
import type { Result, Rules, State, Table } from "../wire.gen";
import { cardsIn, DECK, FULL_SHOE } from "./deck";
import type { Tally } from "./seen";

const CARDS_PER_HAND = 6;
const SHUFFLED: Tally = { gone: FULL_SHOE, unseen: 0 };

/** The latest round's tally, from which a reloaded page goes on. */
const kept = tabMemory<{ table: string; round: number; tally: Tally }>("tally");

export function tooFewFor(gone: string, { decks }: Pick<Rules, "decks">, seats: number): boolean {
  return decks * DECK.length - cardsIn(gone) < CARDS_PER_HAND * (seats + 1);
}

/** The shoe that a round is dealt from, which is shuffled first if it has too few cards for so many seats. */
export function atDeal(tally: Tally, rules: Pick<Rules, "decks">, seats: number): Tally {
  return tooFewFor(tally.gone, rules, seats) ? SHUFFLED : tally;
}

function afterRound(tally: Tally, rules: Rules, { gone: claimed, seats, dealer }: Result): Tally {
  // A shuffle that came too soon fails its own round, and the next starts afresh.
  const found = claimed === FULL_SHOE ? SHUFFLED : atDeal(tally, rules, seats.length);
  const dealt = [...dealer.cards, ...seats.flatMap(({ hands }) => hands.flatMap((hand) => hand.cards))];
  const gone = DECK.map((card, i) => Number(found.gone[i]) + dealt.filter((one) => one === card).length);
  const total = cardsIn(found.gone) + dealt.length;
  return 100 * total >= rules.cut * rules.decks * DECK.length ? SHUFFLED : { ...found, gone: gone.join("") };
}

/** What this tab makes of the shoe before a state's round. It has only the server's word for rounds that it missed. */
export function tallyFor({ code, rule_values: rules }: Table, { round, result, gone = FULL_SHOE }: State): Tally {
  const last = kept.read();
  const known = last?.table === code ? last : undefined;
  if (known?.round === round) return known.tally;
  const followed = known && result?.round === known.round && afterRound(known.tally, rules, result);
  const tally = followed || { gone, unseen: cardsIn(gone) };
  kept.write({ table: code, round, tally });
  return tally;
}
