import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { seatToTake } from "../game/seats";
import type { Session } from "../game/session";
import { isMyTurn } from "../game/status";
import { NightPart } from "../night/later";
import { sideways } from "../settings";
import { text } from "../text";
import { Onlooker } from "../tournament/at-table";

import { Button } from "../ui/button";
import { classes } from "../ui/classes";
import { afterPaint } from "../ui/frame";
import { KEYS } from "../ui/keys";
import { BettingControls, isBroke } from "./dock-betting";
import { InsuranceControls } from "./dock-insurance";
import { MoveControls } from "./dock-moves";
import { type DockStage, dockStage, type OwnControls } from "./dock-stage";
import { CloseUp } from "./featured";
import { betsOpen } from "./seat";
import { Settlement } from "./settlement";
import { Status } from "./status";

/** Controls, with a name that changes whenever other buttons take their places. */
type Named = [name: string, controls: JSX.Element];

function seatedControls(session: Session): Named {
  if (betsOpen(session)) return [`betting ${isBroke(session)}`, <BettingControls session={session} />];
  const { state, movingMs } = session.view;
  const offers = movingMs === 0 ? session.insurance.asked(state) : [];
  const asked = offers.map(({ seat }) => seat).join();
  if (asked) return [`insurance ${asked}`, <InsuranceControls key={asked} session={session} offers={offers} />];
  return ["moves", <MoveControls session={session} />];
}

function controls(session: Session, stage: DockStage): Named {
  switch (stage.name) {
    case "guided":
      return [`guided ${Boolean(session.receipt.slip.value)}`, <stage.Controls session={session} />];
    case "comparing":
      return [stage.name, <stage.Ending session={session} slip={stage.slip} />];
    case "settled":
      return [
        `settled ${session.view.state.phase} ${isBroke(session)}`,
        <Settlement key={stage.slip.result.seed} session={session} slip={stage.slip} />,
      ];
    case "looking-on":
      return [stage.name, <Onlooker />];
    case "unseated":
      return [stage.name, <SitControls session={session} />];
    case "seated":
      return seatedControls(session);
  }
}

/** While cards move, a tap that nothing else would take skips ahead. */
function skipInstead(event: Event, session: Session): void {
  if (event.target instanceof Element && !event.target.closest("button:not([aria-disabled])")) session.skip();
}

function keepFocus(dock: HTMLElement | null): void {
  if (document.activeElement === document.body) dock?.focus({ preventScroll: true });
}

/** The controls under the felt, for whatever the table asks of this player now. */
export function Dock({ session, own }: { session: Session; own: OwnControls }): JSX.Element {
  const dock = useRef<HTMLDivElement>(null);
  const hadFocus = dock.current?.contains(document.activeElement);
  // When the focused button goes, a keyboard user would otherwise start again from the top of the page.
  // This and the scrolling wait for the paint, since either would force a layout in mid-render.
  useLayoutEffect(() => {
    if (hadFocus) afterPaint(() => keepFocus(dock.current));
  });
  const [name, shown] = controls(session, dockStage(session, own));
  useLayoutEffect(() => session.rest(), [session, name]);
  const settled = session.receipt.slip.value !== undefined;
  // A zoomed page scrolls, and what the table waits for may be below its fold.
  const due = isMyTurn(session.view) || settled;
  useLayoutEffect(
    () => (due ? afterPaint(() => dock.current?.scrollIntoView({ block: "nearest" })) : undefined),
    [due, name],
  );
  return (
    <div
      ref={dock}
      class={classes("dock", session.halted && "halted")}
      tabIndex={-1}
      onClickCapture={(event) => skipInstead(event, session)}
    >
      {!settled && !own.controls && <Status session={session} />}
      {sideways.value && !settled && <CloseUp session={session} />}
      {shown}
    </div>
  );
}

function SitControls({ session }: { session: Session }): JSX.Element {
  const { state } = session.view;
  const full = seatToTake(state) === undefined;
  const waiting = state.you.waiting ?? false;
  if (state.night_table && !waiting)
    return (
      <div class="controls sit-controls">
        <NightPart needed part={({ SeatButtons }) => <SeatButtons session={session} />} />
      </div>
    );
  return (
    <div class="controls sit-controls">
      <Button
        class={waiting ? "button" : "button primary"}
        keys={[...KEYS.sit, "Enter"]}
        off={!session.seatsOnOffer && !waiting}
        busy={session.locked}
        onPress={() => (full || waiting ? session.waitForSeat(!waiting) : session.sit())}
      >
        {waiting ? text.company.stopWaiting : full ? text.company.wait : text.seats.sit}
      </Button>
    </div>
  );
}
