import type { Text } from "../text/catalogue.gen";
import type { Result, Rules } from "../wire.gen";
import { dealsAs, depthOf, pilesOf } from "./dealing";
import { cardsIn } from "./deck";
import type { Seen } from "./seen";
import { commitOf, seedOf, shuffled } from "./shuffle";
import { atDeal } from "./tally";

export type Finding = "passed" | "failed" | "unknown";

export interface Step {
  name: "commit" | "nonce" | "seed" | "cards" | "shoe";
  finding: Finding;
  /** How many of the cards gone the step takes on trust. */
  unseen?: number;
  /** The values that were compared, by the name of their label. */
  values: Partial<Record<keyof Text["fair"]["values"], string>>;
}

type Shoe = Pick<Rules, "decks" | "play" | "cut">;

/** Checks a result against what this tab saw, if it saw anything. */
export function verify(result: Result, rules: Shoe, seen: Seen | undefined): Step[] {
  const hashed = unlessMalformed(() => commitOf(result.secret));
  const computed = unlessMalformed(() => seedOf(result.secret, result.nonces));
  const commit = seen?.commit ?? result.commit;
  const nonceForEachSeat = result.nonces.length === result.seats.length;
  return [
    {
      name: "commit",
      finding: hashed !== commit ? "failed" : seen?.commit ? "passed" : "unknown",
      values: { secret: result.secret, hashed, commit },
    },
    checkNonces(result, seen),
    {
      name: "seed",
      finding: passedIf(nonceForEachSeat && computed === result.seed),
      values: { computed, seed: result.seed },
    },
    checkCards(result, rules, seen),
    ...(rules.cut ? [checkShoe(result, rules, seen)] : []),
  ];
}

export function overall(steps: Step[]): Finding {
  const any = (finding: Finding): boolean => steps.some((step) => step.finding === finding);
  return any("failed") ? "failed" : any("unknown") ? "unknown" : "passed";
}

function passedIf(holds: boolean): Finding {
  return holds ? "passed" : "failed";
}

/** Hex that cannot be read fails its step like any other wrong value. */
function unlessMalformed<T>(compute: () => T): T | undefined {
  try {
    return compute();
  } catch {
    return undefined;
  }
}

function checkNonces(result: Result, seen: Seen | undefined): Step {
  const mine = result.seats.flatMap(({ seat }, i) => {
    const drawn = seen?.nonces[seat];
    return drawn ? [{ ...drawn, used: drawn.nonce === result.nonces[i] }] : [];
  });
  const swapped = mine.some(({ sure, used }) => sure && !used);
  return {
    name: "nonce",
    finding: swapped ? "failed" : mine.some(({ used }) => used) ? "passed" : "unknown",
    values: { mine: mine.map(({ nonce }) => nonce).join(" "), nonces: result.nonces.join(" ") },
  };
}

function checkCards(result: Result, { decks, play, cut }: Shoe, seen: Seen | undefined): Step {
  const seats = result.seats.map((seat) => seat.hands.map((hand) => hand.cards));
  const dealer = result.dealer.cards;
  const gone = cut ? result.gone : undefined;
  const shoe = unlessMalformed(() => shuffled(result.seed, decks, depthOf(play, seats, dealer), gone)) ?? [];
  const values: Step["values"] = { decks: String(decks), cards: shoe.join(" ") };
  if (play === "at_once")
    values.piles = pilesOf(shoe, seats.length)
      .map((pile) => pile.join(" "))
      .join("\n");
  return {
    name: "cards",
    finding: passedIf(dealsAs(play, shoe, seats, dealer) && keptItsCards(seen?.table, result)),
    values,
  };
}

function checkShoe({ gone, seats }: Result, rules: Shoe, seen: Seen | undefined): Step {
  const tally = seen?.tally && atDeal(seen.tally, rules, seats.length);
  const values = { gone, tallied: tally?.gone };
  if (tally && tally.gone !== gone) return { name: "shoe", finding: "failed", values };
  const sawNone = !tally || (tally.unseen > 0 && tally.unseen === cardsIn(tally.gone));
  return { name: "shoe", finding: sawNone ? "unknown" : "passed", values, unseen: tally?.unseen };
}

/** Whether the cards that lay on the table during play are still in the result. */
function keptItsCards(table: Seen["table"], result: Result): boolean {
  if (!table) return true;
  const seatKept = ({ seat, cards }: { seat: number; cards: string[] }): boolean => {
    const left = result.seats.find((settled) => settled.seat === seat)?.hands.flatMap((hand) => hand.cards) ?? [];
    return cards.every((card) => left.includes(card) && left.splice(left.indexOf(card), 1));
  };
  return table.up === result.dealer.cards[0] && table.seats.every(seatKept);
}
