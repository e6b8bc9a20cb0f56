// What begins while the rest of the app is still on its way: the words, the sound, and the connection to the table.
// It is a small script of its own, so nothing that it imports may need Preact or a message.
import { tableInAddress } from "./base";
import { canPlay } from "./boot/age";
import { prepareSound } from "./game/audio";
import { browser } from "./net/browser";
import { Connection, type Listener } from "./net/connection";
import { EarlyConnection } from "./net/early";
import { fetchApi, tableResource } from "./net/http";
import { fetchCatalogue, languageAtStart, type Part } from "./text/choice";
import { prepareFormats } from "./text/intl";
import type { Table } from "./wire.gen";

const code = tableInAddress();

const part: Part = code ? "first" : "whole";
const language = languageAtStart();
export const firstWords = { language, part, catalogue: fetchCatalogue(`${language.tag}-${part}`) };
firstWords.catalogue.catch(() => undefined); // The app deals with that once it is here.

async function glimpse(code: string): Promise<Table | undefined> {
  const response = await fetchApi(tableResource(code));
  return response.ok ? response.json() : undefined;
}

let early = code && canPlay ? new EarlyConnection(browser, code, glimpse(code)) : undefined;

setTimeout(() => prepareFormats(language));
if (early) setTimeout(prepareSound);

export function dropEarlyConnection(): void {
  early?.close();
  early = undefined;
}

/** A player's connection to a table, which is the early one the first time. */
export function connect(table: string, listener: Listener): Connection {
  if (early?.code !== table) dropEarlyConnection();
  const connection = early?.handOver(listener) ?? new Connection(browser, table, listener);
  early = undefined;
  return connection;
}
