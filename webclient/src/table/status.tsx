import type { ContextType, JSX } from "preact";
import { decisionsIn, type Move } from "../game/moves";
import type { View } from "../game/pacer";
import type { Position } from "../game/scene";
import { mySeats } from "../game/seats";
import type { Session } from "../game/session";
import { isMyTurn, statusOf } from "../game/status";
import { LessonOffer } from "../learn/offer";
import { text } from "../text";
import { looksOn, onlookerStatus } from "../tournament/heat";
import { Button } from "../ui/button";
import { classes } from "../ui/classes";
import { KEYS } from "../ui/keys";
import { useEachSecondOf } from "../ui/seconds";
import type { CallBeneath } from "../ui/sheet";
import { betsOpen } from "./seat";

const URGENT_MS = 5000;

/** A player with one seat need not be told which. */
function seatToName({ state }: View, { seat }: Position): number | undefined {
  return mySeats(state).length > 1 ? seat + 1 : undefined;
}

/** What else there is to say of the move buttons. */
function asideOf({ view, moves }: Session): string | undefined {
  const choice = moves.choice(view);
  const left = decisionsIn(view.landed).length;
  if (choice && left > 1) return text.status.onSeat({ seat: choice.seat + 1, hands: left });
  if (!choice || view.movingMs > 0 || isMyTurn(view)) return undefined;
  const seat = seatToName(view, choice);
  return seat ? text.status.canQueueFor({ seat }) : text.status.canQueue;
}

function queuedLine(view: View, queued: Position & { move: Move }): string {
  const [move, seat] = [text.moves[queued.move], seatToName(view, queued)];
  return seat ? text.status.queuedFor({ move, seat }) : text.status.queued({ move });
}

/** Whether a card that the player asked for is on its way. Their turn should not blink meanwhile. */
export function isDrawing({ view, moves }: Session): boolean {
  return view.movingMs > 0 && view.landed.you.decisions !== undefined && moves.inPlay(view) !== undefined;
}

function clockOf(session: Session): Session["clock"]["value"] {
  return session.view.movingMs === 0 || isDrawing(session) ? session.clock.value : undefined;
}

/** Says so while the tray's chips go to a side bet, since it then offers fewer. */
function sideBetChosen(session: Session): string | undefined {
  const place = betsOpen(session) ? session.betting.selected()?.place : undefined;
  return place && place !== "bet" && !session.ready ? text.status.onSideBet({ bet: text.sideNames[place] }) : undefined;
}

/** What the state cannot tell yet of the player's bet. */
function newsOfBet(session: Session): string | undefined {
  const { confirming, view } = session;
  return confirming.value && view.state.phase === "betting" ? text.status.waitingForDeal : sideBetChosen(session);
}

/** What a player who still has a settlement before them should know of the table. */
function newsAfterRound({ view: { state } }: Session): string | undefined {
  if (looksOn(state)) return onlookerStatus(state);
  return state.phase === "betting" ? undefined : text.status.skipped;
}

/** Whether a settlement says all that there is to say. */
export function isResting(session: Session): boolean {
  const { you } = session.view.state;
  const canGoOn = you.can_reset || you.balance >= session.table.rule_values.min_bet;
  return canGoOn && !newsAfterRound(session) && !clockOf(session);
}

export function Status({ session }: { session: Session }): JSX.Element {
  const { view, moves } = session;
  const queued = moves.intent.value;
  const clock = clockOf(session);
  const aside = !queued && asideOf(session);
  const news = session.receipt.slip.value ? newsAfterRound(session) : newsOfBet(session);
  return (
    <div class={classes("status", isMyTurn(view) && "my-turn", isDrawing(session) && "drawing")}>
      <p>
        {queued ? queuedLine(view, queued) : <span>{news ?? statusOf(view, session.table.rule_values)}</span>}
        {aside && <small> · {aside}</small>}
      </p>
      {queued && (
        <Button class="link" keys={KEYS.cancel} onPress={() => moves.cancel()}>
          {text.status.cancel}
        </Button>
      )}
      {!session.receipt.slip.value && <LessonOffer session={session} />}
      {clock && <Clock endsAt={clock.endsAt} ms={clock.ms} />}
    </div>
  );
}

/** What the table waits for from this player, for a sheet to show while it covers that. */
export function callOf({ view, clock, table }: Session): ContextType<typeof CallBeneath> {
  const running = clock.value;
  const myTurn = isMyTurn(view);
  const [mine] = mySeats(view.state);
  const betDue = running && view.state.phase === "betting" && mine && !mine.ready && !mine.sitting_out;
  if (!myTurn && (!betDue || view.movingMs > 0 || looksOn(view.state))) return undefined;
  const words = (
    <>
      {statusOf(view, table.rule_values)} {running && <Clock {...running} />}
    </>
  );
  return { words, urgent: myTurn && running !== undefined };
}

export function Clock({ endsAt, ms }: { endsAt: number; ms: number }): JSX.Element {
  const left = Math.max(0, Math.min(ms, endsAt - performance.now()));
  useEachSecondOf(left);
  return (
    <span class={classes("clock", left < URGENT_MS && "urgent")} role="timer" style={{ "--left": left / ms }}>
      {text.seconds({ seconds: Math.ceil(left / 1000) })}
    </span>
  );
}
