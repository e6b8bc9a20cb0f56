import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { at } from "../base";
import { TableCard } from "../lobby/card";
import { listTables } from "../net/api";
import { text } from "../text";
import { useTournament } from "../tournament/state";
import { usePolled } from "../ui/loaded";
import { Looks } from "../ui/look";
import { JoinPanel } from "./join";
import { usePage } from "./paging";
import { TvTable } from "./table";
import { TvTournament } from "./tournament";

const TABLES_AT_ONCE = 8;

/** The big screen of the whole party. A tournament takes it over. */
export function TvParty(): JSX.Element {
  const now = useTournament();
  const final = now?.tables?.length === 1 && now.tables[0];
  if (!now) return <TvLobby />;
  return (
    <Looks.Provider value={now.looks}>
      {final ? <TvTable key={final.code} code={final.code} /> : <TvTournament now={now} />}
    </Looks.Provider>
  );
}

/** Every listed table, a screenful at a time, beside the way in. */
function TvLobby(): JSX.Element {
  const { value: listed, trouble } = usePolled(listTables);
  const shown = usePage(listed?.tables ?? [], TABLES_AT_ONCE);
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
            <TableCard key={table.code} table={table} href={at(`/tv/${table.code}`)} />
          ))}
        </ul>
      </section>
      <aside>
        <JoinPanel to="party" />
      </aside>
    </main>
  );
}
