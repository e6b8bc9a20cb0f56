// The public steps from secret to cards, written again here because this check must not trust the server.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, hexToBytes } from "@noble/hashes/utils.js";
import { DECK, FULL_SHOE } from "./deck";

const WORDS = 2 ** 32;

export function commitOf(secret: string): string {
  return bytesToHex(sha256(hexToBytes(secret)));
}

export function seedOf(secret: string, nonces: string[]): string {
  return bytesToHex(sha256(hexToBytes(secret + nonces.join("")))).slice(0, 32);
}

function* wordsOf(seed: string): Generator<number, never> {
  for (let counter = 0; ; counter++) {
    const count = new Uint8Array(4);
    new DataView(count.buffer).setUint32(0, counter);
    const digest = sha256(concatBytes(hexToBytes(seed), count));
    for (let at = 0; at < digest.length; at += 4) yield new DataView(digest.buffer, digest.byteOffset).getUint32(at);
  }
}

function startingShoe(decks: number, gone: string): string[] {
  return Array.from({ length: decks }, (_, deck) => DECK.filter((_, card) => Number(gone[card]) <= deck)).flat();
}

/** The first cards that a seed deals from what is left. */
export function shuffled(seed: string, decks: number, count: number, gone = FULL_SHOE): string[] {
  const words = wordsOf(seed);
  const dealt: string[] = [];
  let shoe = startingShoe(decks, gone);
  while (dealt.length < count) {
    if (shoe.length === 0) shoe = startingShoe(decks, FULL_SHOE);
    let word = words.next().value;
    while (word >= WORDS - (WORDS % shoe.length)) word = words.next().value;
    // The top card takes the place of the one that is dealt.
    dealt.push(...shoe.splice(word % shoe.length, 1, ...shoe.slice(0, 1)));
    shoe.shift();
  }
  return dealt;
}
