/** The class that colours a win, a loss or neither. */
export function toneOf(net: number | undefined): string | undefined {
  if (net === undefined) return undefined;
  return net > 0 ? "won" : net < 0 ? "lost" : "even";
}
