import type { JSX } from "preact";
import { at } from "../base";
import { TableCard } from "../lobby/card";
import { peopleAmong } from "../lobby/seated";
import { listTables } from "../net/api";
import { TheirName } from "../table/names";
import { text } from "../text";
import { nameOf } from "../text/names";
import { usePolled } from "../ui/loaded";
import type { Table } from "../wire.gen";
import { WaysIn } from "./join";
import { usePage } from "./paging";
import { Studio } from "./studio";

const TABLES_AT_ONCE = 8;
const COMPANIES_AT_ONCE = 3;

/** A party with no night: who plays where beside their play, or else every listed table beside the way in. */
export function TvLobby(): JSX.Element {
  const { value: listed, trouble } = usePolled(listTables);
  const busy = listed?.tables.filter(({ people }) => people > 0) ?? [];
  const shown = usePage(listed?.tables ?? [], TABLES_AT_ONCE);
  if (busy.length > 0)
    return (
      <Studio title={text.app} tables={busy} trouble={trouble}>
        <Companies tables={busy} />
      </Studio>
    );
  return (
    <main class="tv tv-lobby">
      <section>
        <h1>{text.app}</h1>
        <p role="status">{trouble ?? text.tv.scan}</p>
        <ul class={shown.length > TABLES_AT_ONCE / 2 ? "crowded" : undefined}>
          {shown.map((table) => (
            <TableCard key={table.code} table={table} href={at(`/tv/${table.code}`)} />
          ))}
        </ul>
      </section>
      <aside>
        <WaysIn />
      </aside>
    </main>
  );
}

function Companies({ tables }: { tables: Table[] }): JSX.Element {
  return (
    <div class="companies">
      {usePage(tables, COMPANIES_AT_ONCE).map(({ code, seated = [], ...named }) => (
        <section key={code}>
          <h2 dir="auto">{nameOf(named)}</h2>
          <ul>
            {peopleAmong(seated).map((sitter) => (
              <li key={sitter.name}>
                <TheirName {...sitter} />
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
