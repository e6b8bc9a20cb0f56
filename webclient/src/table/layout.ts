// What the styles need to know of the whole table. They could ask with :has(), but a browser then styles every card
// and line afresh at each change, which a slow phone feels.
import { mySeats } from "../game/seats";
import type { Session } from "../game/session";
import { isMyTurn } from "../game/status";
import { pace, sideways, wide } from "../settings";
import { looksOn } from "../tournament/heat";
import { classes } from "../ui/classes";
import type { Seat } from "../wire.gen";
import { dealerHasCards } from "./dealer";
import { dockStage, type OwnControls } from "./dock-stage";
import { betsOpen, spotOf } from "./seat";
import { isDrawing } from "./status";

/** What an upright table shows of the player's own seats. */
export function ownSeatsAs(session: Session): "hands" | "circles" | undefined {
  const { state } = session.view;
  if (!betsOpen(session) && mySeats(state).some((seat) => spotOf({ session, seat }))) return "hands";
  return looksOn(state) ? undefined : "circles";
}

/** Whether the player's hands stand in a strip, as they do when no single large one can stand for them all. */
export function hasSeveralHands(session: Session): boolean {
  const seats = mySeats(session.view.state);
  return seats.length > 1 || seats.some((seat) => spotOf({ session, seat })?.hands.length !== 1);
}

export function otherSeats({ view: { state } }: Session): Seat[] {
  return state.seats.filter(({ player }) => player !== state.you.player);
}

function tallClasses(session: Session): string {
  const seats = mySeats(session.view.state).length;
  const others = otherSeats(session).length;
  const stage = ownSeatsAs(session);
  return classes(
    "tall",
    others > 0 && "with-others",
    others >= 3 && "three-others",
    others >= 5 && "five-others",
    stage === "circles" && seats > 0 && "staking",
    stage === "circles" && seats > 2 && "three-circles",
    (stage === "hands" ? hasSeveralHands(session) || sideways.value : stage && seats > 1) && "several-own",
  );
}

/** The attributes of the table's outermost element. */
export function layoutOf(session: Session, own: OwnControls): { class: string; style: Record<string, number> } {
  const { state } = session.view;
  const myTurn = isMyTurn(session.view);
  return {
    class: classes(
      "table",
      wide.value ? "wide" : tallClasses(session),
      myTurn && "my-turn",
      (myTurn || (isDrawing(session) && !own.controls)) && "lit",
      session.sandbox && "sandbox",
      dockStage(session, own).name,
      state.heat && "in-heat",
      state.gone !== undefined && "with-tray",
      state.night_table && "at-night",
      !dealerHasCards(session) && "dealer-idle",
    ),
    style: { "--pace": pace.value, "--rows": Math.ceil(otherSeats(session).length / 2) },
  };
}
