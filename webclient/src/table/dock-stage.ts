// What the dock is for at the moment. Both the dock and the styles of the table around it follow that.
import type { ComponentType } from "preact";
import type { Slip } from "../game/receipt";
import { mySeats } from "../game/seats";
import type { Session } from "../game/session";
import { looksOn } from "../tournament/heat";

/** What a table that is not live puts in the dock: throughout, or in place of the settlement card. */
export interface OwnControls {
  controls?: ComponentType<{ session: Session }>;
  ending?: ComponentType<{ session: Session; slip: Slip }>;
}

export type DockStage =
  | { name: "guided"; Controls: NonNullable<OwnControls["controls"]> }
  | { name: "comparing"; Ending: NonNullable<OwnControls["ending"]>; slip: Slip }
  | { name: "settled"; slip: Slip }
  | { name: "looking-on" | "unseated" | "seated" };

export function dockStage(session: Session, { controls, ending }: OwnControls): DockStage {
  const { state } = session.view;
  const slip = session.receipt.slip.value;
  if (controls) return { name: "guided", Controls: controls };
  if (slip) return ending ? { name: "comparing", Ending: ending, slip } : { name: "settled", slip };
  if (looksOn(state)) return { name: "looking-on" };
  return { name: mySeats(state).length === 0 ? "unseated" : "seated" };
}
