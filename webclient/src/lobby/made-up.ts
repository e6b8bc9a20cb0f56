// The server knows a made-up name only in English, while its owner may have read it in any language.
import type { Text } from "../text/catalogue.gen";
import { fetchCatalogue } from "../text/choice";
import { type Compiled, revive } from "../text/message";
import { madeUpName } from "../text/names";
import { ANIMALS, MOODS } from "../wire.gen";

const alike = new Intl.Collator("en", { sensitivity: "base", ignorePunctuation: true });

/** Each whole name, animal and mood of one language, beside the English. */
function readingsIn(parts: Text["madeUp"]): [english: string, reading: string][] {
  return ANIMALS.flatMap((animal): [string, string][] => [
    [animal, parts.animals[animal]],
    ...MOODS.flatMap((mood): [string, string][] => [
      [`${mood} ${animal}`, madeUpName(`${mood} ${animal}`, parts)],
      [mood, parts.moods[mood]({ gender: parts.gender({ animal }) })],
    ]),
  ]);
}

/** The made-up names, or halves of one, that read as what was typed in some language. */
export function inEnglishAmong(everyLanguage: Compiled, typed: string): string[] {
  const readings = Object.entries(everyLanguage).flatMap(([tag, compiled]) =>
    readingsIn(revive(compiled as Compiled, tag) as unknown as Text["madeUp"]),
  );
  const bare = typed.replace(/\(\d+\)/, "").trim();
  return [...new Set(readings.filter(([, reading]) => alike.compare(reading, bare) === 0).map(([english]) => english))];
}

/** If the names do not load, what was typed can still be looked for as it is. */
export async function madeUpNamesLike(typed: string): Promise<string[]> {
  return inEnglishAmong(await fetchCatalogue("names").catch(() => ({})), typed);
}
