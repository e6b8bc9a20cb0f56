import type { JSX } from "preact";
import { limitsOf } from "../game/ruling";
import type { Session } from "../game/session";
import { text } from "../text";
import { format } from "../text/format";
import { Fitted } from "../ui/fitted";
import { Fan } from "./cards";
import { Total } from "./hand";
import { spotOf } from "./seat";
import { Shoe } from "./shoe";

/** The dealer's cards explain the results, and go only with the last of them. */
export function dealerHasCards(session: Session): boolean {
  const { state, scene } = session.view;
  return scene.dealer.cards.length > 0 && (!scene.result || state.seats.some((seat) => spotOf({ session, seat })));
}

/** The far side of the table: the pot, the dealer's hand and the shoe. */
export function DealerSide({ session }: { session: Session }): JSX.Element {
  const { state, scene, tempo } = session.view;
  const { cards, hole, total, flightMs } = scene.dealer;
  const rules = session.table.rule_values;

  return (
    <div class="dealer-side">
      <p class="plaque">
        <span>{state.pot ? text.jackpot.name : text.felt.bets}</span>
        <b>{state.pot ? format.number(state.pot) : text.felt.limits(limitsOf(rules))}</b>
        {state.pot && <small>{text.jackpot.how}</small>}
      </p>
      <section class="dealer" aria-label={text.dealer}>
        {dealerHasCards(session) ? (
          <div class="hand">
            <Fan
              cards={hole ? [...cards, undefined] : cards}
              arrivesInMs={flightMs && flightMs * tempo}
              turns={cards.length === 2}
            />
            <span class="tags">
              <Total total={total} />
            </span>
          </div>
        ) : (
          <span class="dealer-label">
            <Fitted room={6.5} words={text.dealer} />
          </span>
        )}
      </section>
      <Shoe session={session} />
    </div>
  );
}
