// The order in which a round's cards leave the shoe, written again here because this check must not trust the server.

function same(a: (string | undefined)[], b: string[]): boolean {
  return a.join() === b.join();
}

/** Whether dealing the shoe in order gives exactly these hands. */
export function dealsAs(shoe: string[], seats: string[][][], dealer: string[]): boolean {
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
