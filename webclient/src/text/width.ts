/** Roughly how wide some words are, in Latin letters, for styles that shrink longer ones to fit. */
export function lettersIn(words: string): number {
  const wide = words.match(/[\u3000-\u9fff\uff00-\uffef]/g)?.length ?? 0;
  return words.replace(/\p{Cf}/gu, "").length + wide / 2;
}
