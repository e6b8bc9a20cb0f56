// Turns a catalogue into what src/text/message.ts formats, so that no browser parses a message.
import { isArgumentElement, parse } from "@formatjs/icu-messageformat-parser";
import { argumentsOf, elementsIn, nest } from "./messages.mjs";

function compileMessage(english, message) {
  const parsed = parse(message);
  if (argumentsOf(english).size === 0) return parsed.map(({ value }) => value).join("");
  // A plural or a select needs the value itself. A plain {name} gets it as the reader would write it, under "name$".
  for (const element of elementsIn(parsed)) if (isArgumentElement(element)) element.value += "$";
  return parsed;
}

export function compile(source, catalogue, keys = [...source.keys()]) {
  return nest(keys.map((key) => [key, compileMessage(source.get(key), catalogue.get(key))]));
}
