import type { JSX } from "preact";
import { text } from "../text";
import { format } from "../text/format";
import { isDeciding, type SeatProps, spotOf } from "./seat";

export interface NoteProps {
  remark?: string;
  /** A bet that is told here, since the last round's result still has the place of the seat's chips. */
  nextBet?: number;
  deciding: boolean;
}

function remarkOn(props: SeatProps): string | undefined {
  const { seat, session } = props;
  const { state, movingMs } = session.view;
  if (state.heat?.standings.some(({ player, out }) => out && player === seat.player) && movingMs === 0)
    return text.tournament.out;
  if (seat.leaving) return text.seats.leaving;
  if (seat.away) return text.seats.away;
  if (seat.aside) return text.seats.aside;
  if (seat.sitting_out) return text.seats.sittingOut;
  if (movingMs > 0) return undefined;
  if (seat.ready) return text.seats.ready;
  return state.phase !== "betting" && !spotOf(props) && !state.heat ? text.seats.nextRound : undefined;
}

export function noteOf(props: SeatProps): NoteProps {
  const { session, seat } = props;
  const nextBet = session.view.scene.result && seat.bet > 0 && spotOf(props) ? seat.bet : undefined;
  return { remark: remarkOn(props), nextBet, deciding: isDeciding(props) };
}

/** What there is to say of a seat beside its cards and chips. */
export function Note({ remark, nextBet, deciding }: NoteProps): JSX.Element | null {
  if (nextBet)
    return (
      <span class="note next-bet">
        {remark ?? text.seats.nextBet} <b>{format.number(nextBet)}</b>
      </span>
    );
  if (remark) return <span class="note">{remark}</span>;
  return deciding ? (
    <span class="thinking" role="img" aria-label={text.seats.deciding}>
      <i />
      <i />
      <i />
    </span>
  ) : null;
}
