import type { JSX } from "preact";
import { text } from "../text";
import { nameOf } from "../text/names";
import { Entrants, Standings } from "../tournament/standings";
import { tournamentProgress } from "../tournament/wording";
import type { Tournament } from "../wire.gen";
import { JoinPanel } from "./join";
import { usePage } from "./paging";

const TABLES_AT_ONCE = 3;
const ENTRANTS_AT_ONCE = 28;

/** A tournament up to its final, which shows as its table. */
export function TvTournament({ now }: { now: Tournament }): JSX.Element {
  const tables = usePage(now.tables ?? [], TABLES_AT_ONCE);
  const entrants = usePage(now.entrants ?? [], ENTRANTS_AT_ONCE);
  return (
    <main class={`tv tv-lobby tv-${now.status}`}>
      <section>
        <h1 dir="auto">{nameOf(now)}</h1>
        <p role="status">{tournamentProgress(now)}</p>
        {now.status === "entering" && <Entrants all={entrants} />}
        <div class={tables.length < TABLES_AT_ONCE ? "heats few" : "heats"}>
          {tables.map((table) => (
            <section key={table.code}>
              <h2>{nameOf(table)}</h2>
              <Standings heat={table} />
            </section>
          ))}
        </div>
      </section>
      {now.status === "entering" && (
        <aside>
          <p>{text.tournament.scan}</p>
          <JoinPanel to="tournament" />
        </aside>
      )}
    </main>
  );
}
