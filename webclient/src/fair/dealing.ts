// The order in which a round's cards leave the shoe, written again here because this check must not trust the server.
import type { Pace } from "../wire.gen";

function same(a: (string | undefined)[], b: string[]): boolean {
  return a.join() === b.join();
}

/** How far into the shoe a round reached: at once, to the end of its longest pile. */
export function depthOf(play: Pace, seats: string[][][], dealer: string[]): number {
  const taken = [...seats.map((hands) => hands.flat().length), dealer.length];
  if (play === "in_turn") return taken.reduce((all, cards) => all + cards);
  return Math.max(...taken.map((cards, place) => (cards - 1) * taken.length + place + 1));
}

/** The shoe dealt round the table: a pile for each seat in dealing order, and the last for the dealer. */
export function pilesOf(shoe: string[], seats: number): string[][] {
  const places = seats + 1;
  return Array.from({ length: places }, (_, place) => shoe.filter((_, at) => at % places === place));
}

/** Whether dealing the shoe at this pace gives exactly these hands. */
export function dealsAs(play: Pace, shoe: string[], seats: string[][][], dealer: string[]): boolean {
  return (play === "at_once" ? dealsFromPiles : dealsInTurn)(shoe, seats, dealer);
}

function dealsFromPiles(shoe: string[], seats: string[][][], dealer: string[]): boolean {
  return pilesOf(shoe, seats.length).every((pile, place) => {
    const hands = seats[place] ?? [dealer];
    return playsOut(pile, 2, [pile.slice(0, 2)], hands) === hands.flat().length;
  });
}

function dealsInTurn(shoe: string[], seats: string[][][], dealer: string[]): boolean {
  const row = seats.length + 1;
  let at: number | undefined = 2 * row;
  for (const [i, hands] of seats.entries()) {
    if (at !== undefined) at = playsOut(shoe, at, [[shoe[i] ?? "", shoe[row + i] ?? ""]], hands);
  }
  return at !== undefined && same([shoe[row - 1], shoe[2 * row - 1], ...shoe.slice(at)], dealer);
}

/** Finds the splits and draws that turn a seat's open hands into its final ones, and gives the next position in the shoe. */
function playsOut(shoe: string[], start: number, open: string[][], finals: string[][]): number | undefined {
  const [[hand, ...waiting], [final, ...rest]] = [open, finals];
  if (!hand || !final) return !hand && !final ? start : undefined;
  const at = start + 2 - hand.length;
  const two = [...hand, ...shoe.slice(start, at)];
  const end = at + final.length - 2;
  const kept = same([...two, ...shoe.slice(at, end)], final) ? playsOut(shoe, end, waiting, rest) : undefined;
  if (kept !== undefined || open.length >= finals.length) return kept;
  return playsOut(shoe, at, [...two.map((card) => [card]), ...waiting], finals);
}
