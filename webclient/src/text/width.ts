/** Roughly how wide some words are, in Latin letters, for styles that shrink longer ones to fit. */
export function lettersIn(words: string): number {
  const wide = words.match(/[\u3000-\u9fff\uff00-\uffef]/g)?.length ?? 0;
  return words.replace(/\p{Cf}/gu, "").length + wide / 2;
}

/** The share of their full size at which some words fit a place with room for so many letters. */
export function scaleToFit(words: string, room: number): number {
  return Math.min(1, room / lettersIn(words));
}
