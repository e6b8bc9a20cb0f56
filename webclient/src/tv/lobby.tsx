import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { TableCard } from "../lobby/card";
import { listTables } from "../net/api";
import { text } from "../text";
import { usePolled } from "../ui/loaded";
import { JoinPanel } from "./join";
import { usePage } from "./paging";

const TABLES_AT_ONCE = 8;

/** Every listed table, a screenful at a time, beside the way in. */
export function TvLobby(): JSX.Element {
  const { value: tables = [], trouble } = usePolled(listTables);
  const shown = usePage(tables, TABLES_AT_ONCE);
  useEffect(() => {
    document.title = text.title(text.tv.title, false);
  }, []);
  return (
    <main class="tv tv-lobby">
      <section>
        <h1>{text.app}</h1>
        <p role="status">{trouble ?? text.tv.scan}</p>
        <ul class={shown.length > TABLES_AT_ONCE / 2 ? "crowded" : undefined}>
          {shown.map((table) => (
            <TableCard key={table.code} table={table} href={`/tv/${table.code}`} />
          ))}
        </ul>
      </section>
      <aside>
        <JoinPanel />
      </aside>
    </main>
  );
}
