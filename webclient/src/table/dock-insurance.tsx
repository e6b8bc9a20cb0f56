import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { mySeats } from "../game/seats";
import type { Session } from "../game/session";
import { text } from "../text";
import { Button } from "../ui/button";
import { setTo } from "../ui/fields";
import { KEYS } from "../ui/keys";
import type { Offer } from "../wire.gen";

export function InsuranceControls({ session, offer }: { session: Session; offer: Offer }): JSX.Element {
  const wanted = useSignal(offer.max);
  const amount = Math.min(wanted.value, offer.max);
  const several = mySeats(session.view.state).length > 1;
  return (
    <div class="controls insurance-controls">
      <div class="terms">
        <p>
          <b>{several ? text.seat(offer.seat) : text.receipt.insurance}</b> {text.insurance.terms(amount)}
        </p>
        {offer.min < offer.max && (
          <input
            type="range"
            aria-label={text.insurance.amount}
            min={offer.min}
            max={offer.max}
            value={amount}
            onInput={(event) => setTo(wanted)(event.currentTarget.valueAsNumber)}
          />
        )}
      </div>
      <div class="actions">
        <Button keys={KEYS.no} busy={session.locked} onPress={() => session.insure(offer.seat, 0)}>
          {text.insurance.no}
        </Button>
        <Button keys={KEYS.yes} busy={session.locked} onPress={() => session.insure(offer.seat, amount)}>
          {text.insurance.yes(amount)}
        </Button>
      </div>
    </div>
  );
}
