import { text } from "../text";
import { nameOf, seatName } from "../text/names";
import { looksOn, onlookerStatus } from "../tournament/heat";
import type { Rules, Seat, State } from "../wire.gen";
import type { View } from "./pacer";
import { actingSpots } from "./scene";
import { mySeats, seatAt, seatToTake } from "./seats";

const MOST_NAMES = 3;

/** Whether the table is visibly waiting for this player's move or insurance. */
export function isMyTurn({ state, movingMs }: View): boolean {
  return movingMs === 0 && isAsked(state);
}

export function isAsked({ you }: State): boolean {
  return you.decisions !== undefined || you.insurance !== undefined;
}

/** The name of each player whose hand is being played. */
export function actingNames({ state, scene }: View): string[] {
  const names = actingSpots(scene).map(({ seat, player }) => [player || seat, nameAt(state, seat)] as const);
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
  return view.play === "at_once"
    ? text.status.deciding({ names: someOf(names) })
    : text.status.playing({ name: names[0] });
}

function someOf(names: string[]): string[] {
  if (names.length <= MOST_NAMES) return names;
  return [...names.slice(0, MOST_NAMES - 1), text.status.more({ people: names.length - MOST_NAMES + 1 })];
}

/** Who holds a seat, or the seat's own name once they have left. */
export function nameAt(state: State, number: number): string {
  const seat = seatAt(state, number);
  return seat ? nameOf(seat) : seatName(number);
}

function bettingStatus(state: State, rules: Rules): string {
  const [mine] = mySeats(state);
  if (looksOn(state)) return onlookerStatus(state);
  if (!mine) return watcherStatus(state);
  if (mine.sitting_out) return text.status.sittingOut;
  if (!mySeats(state).some((seat) => seat.bet > 0)) {
    if (state.you.balance < rules.min_bet && !state.you.can_reset)
      return state.night_table
        ? text.night.tooPoor({ chips: rules.min_bet })
        : text.status.tooPoor({ chips: rules.min_bet });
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
  const people = [...new Map(awaited.map((seat) => [seat.player, seat])).values()];
  if (people.length > 1) return text.status.waitingForMany({ players: people.length });
  return people[0] ? text.status.waitingFor({ name: nameOf(people[0]) }) : text.status.waitingForDeal;
}
