import type { JSX } from "preact";
import type { Session } from "../game/session";
import { text } from "../text";
import type { Rules } from "../wire.gen";
import { Fan } from "./cards";
import { Total } from "./hand";
import { spotOf } from "./seat";
import { Shoe } from "./shoe";

/** The far side of the table: the pot, the dealer's hand and the shoe. */
export function DealerSide({ session }: { session: Session }): JSX.Element {
  const { state, scene, tempo } = session.view;
  const { cards, hole, total, flightMs } = scene.dealer;
  const rules = session.table.rule_values;
  // The dealer's cards explain the results, and go only with the last of them.
  const swept = scene.result && !state.seats.some((seat) => spotOf({ session, seat }));
  return (
    <div class="dealer-side">
      <p class="plaque">
        <span>{state.pot ? text.jackpot.name : text.felt.bets}</span>
        <b>{state.pot ? text.chips(state.pot) : text.felt.limits(rules)}</b>
        {state.pot && <small>{text.jackpot.how}</small>}
      </p>
      <section class="dealer" aria-label={text.dealer}>
        {cards.length > 0 && !swept ? (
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
          <span class="dealer-label">{text.dealer}</span>
        )}
      </section>
      <Shoe session={session} />
    </div>
  );
}

/** The payouts and the dealer's rule, printed in an arc, or on one line where the table is crowded. */
export function Print({ rules }: { rules: Rules }): JSX.Element {
  const pays = text.felt.pays(rules);
  const dealerRule = text.felt.dealerRule(rules);
  return (
    <div class="print">
      <svg viewBox="0 0 400 92" role="img" aria-label={`${pays}. ${dealerRule}. ${text.felt.band(rules)}.`}>
        <path id="print-pays" d="M10 6Q200 62 390 6" />
        <path id="print-dealer" d="M6 24Q200 82 394 24" />
        <path id="print-insurance" d="M2 50Q200 110 398 50" />
        <path class="band" d="M22 41Q200 89 378 41l6 20Q200 113 16 61z" />
        {[
          ["pays", pays],
          ["dealer", rules.surrender ? `${dealerRule} · ${text.house.keys.surrender}` : dealerRule],
          ["insurance", text.felt.band(rules)],
        ].map(([line, words]) => (
          <text key={line} class={`print-${line}`}>
            <textPath href={`#print-${line}`} startOffset="50%">
              {words}
            </textPath>
          </text>
        ))}
      </svg>
      <p>
        {pays} · {dealerRule}
      </p>
    </div>
  );
}
