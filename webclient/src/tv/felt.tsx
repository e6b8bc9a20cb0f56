import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Cues } from "../game/cues";
import type { Session } from "../game/session";
import { actingNames, statusOf, waitingFor } from "../game/status";
import { Arc } from "../table/arc";
import { Bubble } from "../table/chat";
import { DealerSide } from "../table/dealer";
import { Fanfare } from "../table/moment";
import { Print } from "../table/print";
import { Clock } from "../table/status";
import { text } from "../text";

/** A table's felt on the big screen, with its sounds and fanfares. */
export function Felt({ session }: { session: Session }): JSX.Element {
  const cues = useMemo(() => new Cues(session), [session]);
  useEffect(() => () => cues.stop(), [cues]);
  return (
    <div class="felt">
      <DealerSide session={session} />
      <Print rules={session.table.rule_values} />
      <Bubble session={session} />
      <Arc session={session} />
      <Fanfare celebration={cues.celebration} />
    </div>
  );
}

/** What the table is doing, with its clock. */
export function Headline({ session }: { session: Session }): JSX.Element {
  const clock = session.view.movingMs === 0 && session.clock.value;
  return (
    <p class="tv-status" role="status">
      <bdi>{headline(session)}</bdi>
      {clock && <Clock endsAt={clock.endsAt} ms={clock.ms} />}
    </p>
  );
}

function headline({ view, table }: Session): string {
  const { state, movingMs } = view;
  const acting = actingNames(view);
  if (state.paused) return text.tv.paused;
  if (acting[0] && view.play === "in_turn") return text.tv.turn({ name: acting[0] });
  // The seats show who they are, and the line has room for two names.
  if (acting.length > 2) return text.tv.deciding({ players: acting.length });
  if (movingMs > 0 || state.phase !== "betting") return statusOf(view, table.rule_values);
  if (state.heat?.over || state.night_table?.over) return text.tournament.over;
  if (state.seats.length === 0) return text.tv.empty;
  return state.seats.some((seat) => seat.ready) ? waitingFor(state) : text.tv.bets;
}
