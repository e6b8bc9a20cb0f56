// Gives `text` a catalogue, as a page would have loaded it. Tests start in English.
import { compile } from "../build/catalogue-compile.mjs";
import { readCatalogues, SOURCE } from "../build/messages.mjs";
import { adoptCatalogue } from "../src/text";
import { language, loaded } from "../src/text/language";

export const catalogues = readCatalogues(LOCALES);

export function readIn(tag, locale = `${tag}-u-nu-latn`) {
  adoptCatalogue(compile(catalogues.get(SOURCE), catalogues.get(tag)), locale);
  language.value = LANGUAGES.find((known) => known.tag === tag);
  loaded.value = "whole";
}

readIn(SOURCE);
