import { text } from "../text";
import { tidy } from "../typed";

/** The first seed in some text, even with spaces or line breaks in it. */
export function seedIn(pasted: string): string | undefined {
  return /\b(?:seed)?((?:[0-9a-f]\s*){31}[0-9a-f])\b/.exec(tidy(pasted))?.[1]?.replace(/\s/g, "");
}

/** The length of what looks like a seed in some text that has none. */
export function lengthOfNearSeed(pasted: string): number | undefined {
  return /\b[0-9a-f]{17,}\b/.exec(tidy(pasted))?.[0].length;
}

/** The cards gone that a settlement card or a CSV gives beside its seed. */
export function goneIn(pasted: string): string {
  return /\b(?:\d{13}\s*){3}\d{13}\b/.exec(tidy(pasted))?.[0].replace(/\s/g, "") ?? "";
}

/** The decks and the pace, as a settlement card words them in this page's language. */
function shoeIn(words: string): Record<string, string> {
  const says = (phrase: string): boolean => words.replace(/\s/g, "").includes(tidy(phrase).replace(/\s/g, ""));
  const decks = [..."87654321"].find((count) => says(text.replay.decks({ decks: Number(count) })));
  return { ...(decks && { decks }), ...(says(text.replay.atOnce) && { play: "at_once" }) };
}

/** The house rules beside a seed: a CSV's row has all as key=value, and a settlement card the decks and the pace in words. */
export function houseIn(pasted: string): Record<string, string> {
  const words = tidy(pasted);
  const decks = /\b([1-8]) ?decks?\b/.exec(words)?.[1];
  const listed = [...words.matchAll(/\b(\w+)=([\w:-]+)/g)].map(([, key, value]) => [key, value]);
  return {
    ...shoeIn(words),
    ...(decks && { decks }),
    ...(/\bat[\s_]once\b/.test(words) && { play: "at_once" }),
    ...Object.fromEntries(listed),
  };
}
