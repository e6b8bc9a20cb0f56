// Reads codes, keys and numbers as people type and paste them.

/** Undoes the escapes of an address, full-width characters and invisible marks. */
function plain(typed: string): string {
  const unescaped = new URLSearchParams(`=${typed.replace(/[&+]/g, encodeURIComponent)}`).get("") ?? "";
  return unescaped.normalize("NFKC").replace(/\p{Cf}/gu, "");
}

/** A code ends where its sentence goes on. The server takes letters that only look Latin. */
function firstCode(text: string): string {
  return /[\p{sc=Latn}\p{sc=Cyrl}\p{sc=Grek}\p{Nd}-]+/u.exec(text)?.[0].toUpperCase() ?? "-";
}

/** The code in a table's link, or in its big screen's. */
export function codeInLink(link: string): string | undefined {
  const rest = /\/tv?\/(.+)/is.exec(plain(link))?.[1];
  return rest && firstCode(rest);
}

/** A table's code from its link, or else the words among which the server is to find one. */
export function tableCodeIn(typed: string): string | undefined {
  const words = plain(typed).replace(/\S+:\/\/\S*|[^\p{L}\p{N}]+/gu, " ");
  return codeInLink(typed) ?? (words.trim() || undefined);
}

/** What follows the # of a link. */
export function fragmentOf(link: string): string | undefined {
  const fragment = plain(link).split("#")[1];
  return fragment && firstCode(fragment);
}

/** The host's key among other words, or else all that was typed. */
export function hostKeyIn(typed: string): string {
  const all = plain(typed).toUpperCase();
  return /[A-Z2-7]{26}/.exec(all)?.[0] ?? all.replace(/.*\bKEY\b:?|[\s-]/g, "");
}

/** Unicode keeps each script's digits in one run, from 0 to 9. */
function latinDigit(digit: string): string {
  const point = digit.codePointAt(0) ?? 0;
  let zero = point;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((point - zero) % 10);
}

/** Thousands in any country's way, 1,00,000 included, then up to two decimals and a unit. */
const NUMBER =
  /^([+−–-]?) ?([1-9]\d{0,2}([ .,'’٬،])(?:\d\d\3)*\d{3}(?:\3\d{3})*|\d+)(?:[.,٫](\d\d?))? ?(\p{L}*)[.。]?$/u;

/** A whole number, with any of the units given, each as what it multiplies by. */
export function wholeNumberIn(typed: string, units: Record<string, number>): number | undefined {
  const tidy = plain(typed)
    .replace(/\p{Nd}/gu, latinDigit)
    .replace(/\s+/g, " ")
    .trim();
  const [, sign, whole, , fraction = "0", unit] = NUMBER.exec(tidy.toLowerCase()) ?? [];
  const hundredths = Number(whole?.replace(/\D/g, "")) * 100 + Number(fraction.padEnd(2, "0"));
  const number = (hundredths * (unit ? (units[unit] ?? Number.NaN) : 1)) / 100;
  if (!Number.isSafeInteger(number)) return undefined;
  return sign && sign !== "+" ? -number : number;
}

/** Undoes what keyboards and mail do to text: wide characters, capitals, invisible marks and the > before a quoted line. */
export function tidy(pasted: string): string {
  return pasted
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Cf}/gu, "")
    .replaceAll(">", " ");
}
