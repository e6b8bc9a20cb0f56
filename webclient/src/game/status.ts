import { text } from "../text";
import { looksOn, onlookerStatus } from "../tournament/heat";
import type { Rules, Seat, State } from "../wire.gen";
import type { View } from "./pacer";
import { actingSpots } from "./scene";
import { mySeats, seatAt, seatToTake } from "./seats";

/** Whether the table is visibly waiting for this player's move or insurance. */
export function isMyTurn({ state, movingMs }: View): boolean {
  return movingMs === 0 && isAsked(state);
}

export function isAsked({ you }: State): boolean {
  return you.decisions !== undefined || you.insurance !== undefined;
}

/** The name of each player whose hand is being played. */
export function actingNames({ state, scene }: View): string[] {
  const names = actingSpots(scene).map(
    ({ seat, player }) => [player || seat, seatAt(state, seat)?.name ?? text.seat(seat)] as const,
  );
  return [...new Map(names).values()];
}

/** One line on what the table is doing. */
export function statusOf(view: View, rules: Rules): string {
  const { state, movingMs } = view;
  if (movingMs > 0) return playStatus(view);
  if (state.phase === "betting") return bettingStatus(state, rules);
  if (state.you.insurance) return text.status.insure;
  if (state.you.decisions) return text.status.yourTurn;
  if (state.you.timed_out) return text.status.timedOut;
  return state.phase === "insurance" ? text.status.othersInsure : playStatus(view);
}

/** Read from the felt alone, which gives no card away. */
function playStatus(view: View): string {
  const { state, scene } = view;
  if (actingSpots(scene).some(({ player }) => player === state.you.player)) return text.status.yourTurn;
  const names = actingNames(view);
  if (names[0] === undefined) return scene.dealer.total === undefined ? text.status.dealing : text.status.dealer;
  return view.play === "at_once" ? text.status.deciding(names) : text.status.playing(names[0]);
}

function bettingStatus(state: State, rules: Rules): string {
  const [mine] = mySeats(state);
  if (looksOn(state)) return onlookerStatus(state);
  if (!mine) return watcherStatus(state);
  if (mine.sitting_out) return text.status.sittingOut;
  if (!mySeats(state).some((seat) => seat.bet > 0)) {
    if (state.you.balance < rules.min_bet && !state.you.can_reset)
      return state.night_table ? text.night.tooPoor(rules.min_bet) : text.status.tooPoor(rules.min_bet);
    return state.time_left_ms ? text.status.betNow : text.status.bet;
  }
  if (!mine.ready) return text.status.pressDeal;
  return waitingFor(state);
}

function watcherStatus(state: State): string {
  if (state.locked) return text.company.locked;
  if (state.you.waiting) return text.company.inLine;
  return seatToTake(state) === undefined ? text.status.full : text.status.watching;
}

export function waitingFor(state: State): string {
  const plays = ({ player }: Seat): boolean =>
    state.heat?.standings.some((row) => row.player === player && row.plays) ?? true;
  const awaited = state.seats
    .filter(plays)
    .filter((seat) => !(seat.ready || seat.away || seat.sitting_out || seat.aside || seat.bot));
  return text.status.waitingFor([...new Map(awaited.map((seat) => [seat.player, seat.name])).values()]);
}
