// Holds each translation to the source catalogue.
import { isPluralElement, parse } from "@formatjs/icu-messageformat-parser";
import { argumentsOf, elementsIn } from "./messages.mjs";

/** A case that stands for a meaning, such as "split". Ranks and "other" are left to each language's grammar. */
const isKeyword = (name) => /^[a-z_]{2,}$/.test(name) && name !== "other";

const COUNTS = Array.from({ length: 200 }, (_, n) => n);

function* argumentFaults(english, translation) {
  const [wanted, used] = [argumentsOf(english), argumentsOf(translation)];
  for (const name of used.keys()) if (!wanted.has(name)) yield `there is no argument {${name}}`;
  for (const [name, { uses, cases }] of wanted) {
    const keywords = [...cases].filter(isKeyword);
    const theirs = used.get(name);
    if (!theirs) {
      const onlyForGrammar = uses.size === 1 && uses.has("select") && keywords.length === 0;
      if (!onlyForGrammar) yield `{${name}} is left out`;
    } else if (uses.has("tag") !== theirs.uses.has("tag")) {
      yield `${name} must ${uses.has("tag") ? "" : "not "}be a tag`;
    } else if (keywords.length > 0) {
      for (const keyword of keywords) if (!theirs.cases.has(keyword)) yield `{${name}} lacks the case ${keyword}`;
      for (const spare of theirs.cases) if (!cases.has(spare)) yield `{${name}} has no case ${spare}`;
    }
  }
}

/** A form may be left out where every count that takes it has an exact case. */
function* pluralFaults(tag, message) {
  for (const { value, options, pluralType } of [...elementsIn(parse(message))].filter(isPluralElement)) {
    const rules = new Intl.PluralRules(tag, { type: pluralType });
    const needed = new Set(COUNTS.filter((n) => !options[`=${n}`]).map((n) => rules.select(n)));
    const known = rules.resolvedOptions().pluralCategories;
    const forms = Object.keys(options).filter((form) => !form.startsWith("="));
    // An ordinal may be written one way, and "other" beside an exact case may not inflect at all.
    const invariable = forms.length === 1 && (pluralType === "ordinal" || Object.keys(options).length > 1);
    if (!invariable) for (const form of needed) if (!options[form]) yield `{${value}} lacks the form ${form}`;
    for (const form of forms) if (!known.includes(form)) yield `{${value}} has the form ${form}, which ${tag} lacks`;
  }
}

function messageFaults(tag, english, message) {
  if (english === undefined) return ["the source has no such key"];
  if (typeof message !== "string" || !message.trim()) return ["it is missing"];
  try {
    return [...argumentFaults(english, message), ...pluralFaults(tag, message)];
  } catch (error) {
    return [`it is not an ICU message: ${error.message}`];
  }
}

/** @returns {string[]} a line for each fault */
export function catalogueFaults(tag, source, catalogue) {
  return [...new Set([...source.keys(), ...catalogue.keys()])].flatMap((key) =>
    messageFaults(tag, source.get(key), catalogue.get(key)).map((fault) => `${tag}.json: ${key}: ${fault}`),
  );
}
