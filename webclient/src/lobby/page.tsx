import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { CardFace } from "../art/card";
import { SEAT_NUMBERS } from "../game/seats";
import { explain, listTables } from "../net/api";
import { follow, tablePath } from "../router";
import { text } from "../text";
import { Button } from "../ui/button";
import { ChipStack } from "../ui/chips";
import { setTo } from "../ui/fields";
import { SEATS, type Table } from "../wire.gen";
import { enter, tableOfMyOwn, tableWithCompany } from "./entering";
import { JoinSheet, NewTableSheet } from "./sheets";

const REFRESH_MS = 3000;

export function LobbyPage(): JSX.Element {
  const sheet = useSignal<"new" | "join" | undefined>(undefined);
  const show = setTo(sheet);
  useEffect(() => {
    document.title = text.app;
  }, []);
  return (
    <main class="lobby">
      <header class="hero">
        <div class="emblem" aria-hidden="true">
          <CardFace card="JS" />
          <CardFace card="AS" />
          <ChipStack amount={790} />
        </div>
        <h1>{text.app}</h1>
        <p>{text.lobby.tagline}</p>
        <div class="ways-in">
          <Button class="button primary" onPress={() => enter(tableWithCompany, { sit: true })}>
            {text.lobby.playNow}
          </Button>
          <Button onPress={() => enter(tableOfMyOwn, { sit: true })}>{text.lobby.playAlone}</Button>
          <Button onPress={() => show("new")}>{text.lobby.newTable}</Button>
          <Button onPress={() => show("join")}>{text.lobby.join}</Button>
        </div>
      </header>
      <TableList />
      <footer>
        <a class="link" href="/me" onClick={follow}>
          {text.record.title}
        </a>
        <p>{text.lobby.footer}</p>
      </footer>
      {sheet.value === "new" && <NewTableSheet onClose={() => show(undefined)} />}
      {sheet.value === "join" && <JoinSheet onClose={() => show(undefined)} />}
    </main>
  );
}

function TableList(): JSX.Element {
  const tables = useSignal<Table[]>([]);
  const trouble = useSignal("");
  useEffect(() => {
    const refresh = async (): Promise<void> => {
      try {
        tables.value = await listTables();
        trouble.value = "";
      } catch (error) {
        trouble.value = explain(error);
      }
    };
    void refresh();
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [tables, trouble]);
  return (
    <section class="tables">
      <h2>{text.lobby.tables}</h2>
      <p role="status">{trouble.value}</p>
      <ul>
        {tables.value.map((table) => (
          <TableCard key={table.code} table={table} />
        ))}
      </ul>
    </section>
  );
}

function TableCard({ table }: { table: Table }): JSX.Element {
  return (
    <li>
      <a class="table-card" href={tablePath(table.code)} onClick={follow}>
        <span class="mini-table" aria-hidden="true">
          {SEAT_NUMBERS.map((seat) => (
            <i key={seat} class={seat < SEATS - table.free_seats ? "taken" : undefined} style={{ "--seat": seat }} />
          ))}
        </span>
        <span class="about">
          <h3 dir="auto">{table.name}</h3>
          <span>
            {text.lobby.people(table.people)} · {text.lobby.freeSeats(table.free_seats)}
          </span>
        </span>
        {table.pot !== undefined && (
          <span class="pot">
            {text.jackpot.name} <b>{text.chips(table.pot)}</b>
          </span>
        )}
        <small>
          {text.ruleSet(table.rules)} · {text.lobby.terms(table.rule_values)}
        </small>
      </a>
    </li>
  );
}
