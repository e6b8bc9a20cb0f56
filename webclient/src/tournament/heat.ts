import { text } from "../text";
import type { Standing, State } from "../wire.gen";

function myStanding({ heat, you }: State): Standing | undefined {
  return heat?.standings.find(({ player }) => player === you.player);
}

/** Whether the player has no part in a tournament's hand, or a night's table has played its last. */
export function looksOn(state: State): boolean {
  return state.heat ? !myStanding(state)?.plays : state.night_table?.over === true;
}

/** Puts the player's own hidden bet and side bets on their seat, where the rest of the page looks for them. */
export function revealOwnBet({ seats, you }: State): void {
  for (const seat of seats.filter(({ player }) => player === you.player)) {
    seat.bet = you.bet ?? seat.bet;
    seat.side_bets = you.side_bets ?? seat.side_bets;
  }
}

export function onlookerStatus(state: State): string {
  const { heat } = state;
  if (!heat) return text.night.over;
  const mine = myStanding(state);
  if (heat.over) {
    if (!mine || !heat.through) return text.tournament.over;
    return mine.place <= heat.through ? text.tournament.youGoOn : text.tournament.youStop;
  }
  if (!mine) return text.status.watching;
  return mine.out ? text.tournament.youAreOut : text.tournament.tieBreak;
}
