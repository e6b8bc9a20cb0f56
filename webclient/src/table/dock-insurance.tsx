import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { type Cover, spread } from "../game/insurance";
import { mySeats, sum } from "../game/seats";
import type { Session } from "../game/session";
import { neverInsure } from "../settings";
import { text } from "../text";
import { seatName } from "../text/names";
import { Button } from "../ui/button";
import { KEYS } from "../ui/keys";
import { setTo } from "../ui/set-to";
import { toast } from "../ui/toast";
import type { Offer, State } from "../wire.gen";

const totalOf = (covers: Cover[]): number => sum(covers.map(({ amount }) => amount));

/** What a yes would insure. */
function subjectOf(covers: Cover[], state: State): string {
  const [first] = covers;
  const insured = covers.filter(({ amount }) => amount > 0).map(({ seat }) => seat);
  if (covers.length > 1)
    return insured.length < covers.length
      ? text.insurance.only({ seats: insured.map(seatName) })
      : text.insurance.all({ seats: covers.length });
  return first && mySeats(state).length > 1 ? seatName(first.seat) : text.receipt.insurance;
}

function neverAsk(): void {
  neverInsure.value = true;
  toast(text.insurance.neverAgain);
}

/** One question for all the offers. */
export function InsuranceControls({ session, offers }: { session: Session; offers: Offer[] }): JSX.Element {
  const { state } = session.view;
  // Each offer is one that the player can afford, but all of them together may not be.
  const most = totalOf(spread(offers, Math.max(state.you.balance, offers[0]?.max ?? 0)));
  const wanted = useSignal(most);
  const covers = spread(offers, Math.min(wanted.value, most));
  const amount = totalOf(covers);
  return (
    <div class="controls insurance-controls">
      <div class="terms">
        <p>{text.insurance.terms({ subject: subjectOf(covers, state), chips: amount })}</p>
        {offers.some(({ min, max }) => min < max) && (
          <input
            type="range"
            aria-label={text.insurance.amount}
            min={Math.min(...offers.map(({ min }) => min))}
            max={most}
            value={amount}
            onInput={(event) => setTo(wanted)(event.currentTarget.valueAsNumber)}
          />
        )}
      </div>
      {!session.sandbox && (
        <Button class="link never" keys={KEYS.never} busy={session.locked} onPress={neverAsk}>
          {text.insurance.never}
        </Button>
      )}
      {offers.length > 1 && (
        <Button
          class="link"
          keys={KEYS.oneByOne}
          busy={session.locked}
          onPress={() => session.insurance.askOneByOne(state)}
        >
          {text.insurance.oneByOne}
        </Button>
      )}
      <div class="actions">
        <Button keys={KEYS.no} busy={session.locked} onPress={() => session.insure(spread(offers, 0))}>
          {text.insurance.no}
        </Button>
        <Button keys={KEYS.yes} busy={session.locked} onPress={() => session.insure(covers)}>
          {text.insurance.yes({ chips: amount })}
        </Button>
      </div>
    </div>
  );
}
