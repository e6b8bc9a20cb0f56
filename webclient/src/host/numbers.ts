/** Reads "1,000" or "30 s". Anything else is 0, which the server refuses with the range that it allows. */
export function wholeNumber(typed: string): number {
  const digits = /^\s*(\d{1,3}(?:[ ,]\d{3}){0,2}|\d{1,9})\s*s?\s*$/.exec(typed)?.[1] ?? "0";
  return Number(digits.replace(/\D/g, ""));
}
