import type { JSX } from "preact";
import { at } from "../base";
import { ceremonyOfNight } from "../podium/ceremony";
import { Results } from "../podium/results";
import { follow } from "../router";
import { text } from "../text";
import { nameOf } from "../text/names";
import { Page } from "../ui/page";
import { WayIn } from "./join";
import { NightStandings, NightTables, useWholeNight } from "./lists";
import { brief } from "./state";
import { isOn } from "./status";
import { nightProgress } from "./wording";

export function NightPage({ query }: { query: string }): JSX.Element {
  const now = brief.value;
  const { value: whole, trouble } = useWholeNight();
  const on = now && isOn(now.status);
  return (
    <Page title={nameOf(now ?? {}) || text.night.title}>
      <p role="status">{trouble ?? (now?.status === "none" ? text.night.none : on && nightProgress(now))}</p>
      {on && (
        <section>
          <WayIn now={now} table={new URLSearchParams(query).get("table") ?? undefined} />
        </section>
      )}
      {whole && isOn(whole.status) && (
        <section>
          <h2>{text.night.standings}</h2>
          <NightStandings now={whole} />
        </section>
      )}
      {whole?.status === "running" && whole.tables.length > 0 && (
        <section>
          <h2>{text.night.tables}</h2>
          <NightTables now={whole} />
        </section>
      )}
      {whole?.status === "finished" && (
        <Results key={whole.id} ceremony={ceremonyOfNight(whole)} you={whole.you?.player} />
      )}
      {now && !on && (
        <a class="button" href={at("/")} onClick={follow}>
          {text.connection.toLobby}
        </a>
      )}
    </Page>
  );
}
