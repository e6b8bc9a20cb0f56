import { text } from "../text";
import type { Heat, Standing, State } from "../wire.gen";

export function myStanding({ heat, you }: State): Standing | undefined {
  return heat?.standings.find(({ player }) => player === you.player);
}

/** Whether this is a tournament's table and the player has no part in its hand. */
export function looksOn(state: State): boolean {
  return state.heat !== undefined && !myStanding(state)?.plays;
}

/** Puts the player's own hidden bet and side bets on their seat, where the rest of the page looks for them. */
export function revealOwnBet({ seats, you }: State): void {
  for (const seat of seats.filter(({ player }) => player === you.player)) {
    seat.bet = you.bet ?? seat.bet;
    seat.side_bets = you.side_bets ?? seat.side_bets;
  }
}

export function onlookerStatus(state: State, heat: Heat): string {
  const words = text.tournament;
  const mine = myStanding(state);
  if (heat.over)
    return mine && heat.through ? (mine.place <= heat.through ? words.youGoOn : words.youStop) : words.over;
  if (!mine) return text.status.watching;
  return mine.out ? words.youAreOut : words.tieBreak;
}
