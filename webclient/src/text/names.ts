// What seats, cards, people and tables are called.
import type { Phrase } from "../wire.gen";
import { text } from ".";
import { withoutIsolates } from "./format";
import { say } from "./phrases";

const SUITS: Record<string, string> = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };

/** Picks from a group of messages by a name that came from the server. */
export function among<T>(messages: Record<string, T>, name: string): T | undefined {
  return Object.keys(messages).includes(name) ? messages[name] : undefined;
}

export function seatName(number: number): string {
  return text.seat({ seat: number + 1 });
}

export function rankOf(letter: string): string {
  return letter === "T" ? "10" : letter;
}

export function cardName([rank = "", suit = ""]: string): string {
  return text.card({ rank: rankOf(rank), suit: SUITS[suit] ?? "" });
}

export function sideBetName(kind: string): string {
  return among(text.sideNames, kind) ?? kind;
}

/** A person, a table, a night or a tournament. */
export interface Named {
  name?: string;
  unnamed?: boolean;
  name_phrase?: Phrase;
}

/** The server makes a name of two English words, and numbers a second "Amber Fox". */
export function madeUpName(english: string, parts = text.madeUp): string {
  const [moodKey = "", animalKey = "", ...number] = english.split(" ");
  const [mood, animal] = [among(parts.moods, moodKey), among(parts.animals, animalKey)];
  if (!mood || !animal) return english;
  const name = parts.name({ mood: mood({ gender: parts.gender({ animal: animalKey }) }), animal });
  return [withoutIsolates(name), ...number].join(" ");
}

/** A name that the server made up is in the reader's language. One that somebody typed stays as it is. */
export function nameOf({ name = "", unnamed, name_phrase: phrase }: Named): string {
  return unnamed ? madeUpName(name) : say(phrase, name);
}
