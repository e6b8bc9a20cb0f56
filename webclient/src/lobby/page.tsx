import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { CardFace } from "../art/card";
import { at } from "../base";
import { LessonLink } from "../learn/offer";
import { createTable, listTables, playNow } from "../net/api";
import { WayIn } from "../night/join";
import { brief } from "../night/state";
import { isOn } from "../night/status";
import { nightProgress } from "../night/wording";
import { follow, TRAIN_PATH, tablePath } from "../router";
import { soloTable } from "../settings";
import { text } from "../text";
import { nameOf } from "../text/names";
import { LanguageSwitch } from "../text/switch";
import { Button } from "../ui/button";
import { ChipStack } from "../ui/chips";
import { usePolled } from "../ui/loaded";
import { setTo } from "../ui/set-to";
import type { Tables } from "../wire.gen";
import { TableCard } from "./card";
import { ClaimLink } from "./claim";
import { enter, tableOfMyOwn } from "./entering";
import { HeldChips } from "./held";
import { JoinSheet } from "./join";
import { NewTableSheet } from "./new-table";
import { NightCard, TournamentCard } from "./occasions";

export function LobbyPage(): JSX.Element {
  const sheet = useSignal<"new" | "join" | undefined>(undefined);
  const show = setTo(sheet);
  const { value: listed, trouble } = usePolled(listTables);
  const night = brief.value && isOn(brief.value.status) ? brief.value : undefined;
  useEffect(() => {
    document.title = text.app;
  }, [text.app]);
  return (
    <main class="lobby">
      <LanguageSwitch corner />
      <header class="hero">
        <div class="hero-art" aria-hidden="true">
          <CardFace card="JS" />
          <CardFace card="AS" />
          <ChipStack amount={790} />
        </div>
        <h1 dir="auto" class={night && "night-name"}>
          {night ? nameOf(night) : text.app}
        </h1>
        <p>{night ? nightProgress(night) : text.lobby.tagline}</p>
        {night && <WayIn now={night} />}
        {night && <p class="or">{text.night.ownChips}</p>}
        <div class="ways-in">
          <Button class={night ? "button" : "button primary"} onPress={() => enter(playNow, { sit: false })}>
            {text.lobby.playNow}
          </Button>
          <Button off={listed?.host_tables_only && !soloTable.value} onPress={() => enter(tableOfMyOwn, { sit: true })}>
            {text.lobby.playAlone}
          </Button>
          <Button off={listed?.host_tables_only} onPress={() => show("new")}>
            {text.lobby.newTable}
          </Button>
          <Button onPress={() => show("join")}>{text.lobby.join}</Button>
          <a class="button" href={at(TRAIN_PATH)} onClick={follow}>
            {text.train.title}
          </a>
        </div>
        <LessonLink />
        {listed?.host_tables_only && <p>{text.lobby.hostTablesOnly}</p>}
      </header>
      <TableList listed={listed} trouble={trouble} />
      <footer>
        <a class="link" href={at("/me")} onClick={follow}>
          {text.record.title}
        </a>
        <a class="link" href={at("/link")} onClick={follow}>
          {text.linking.title}
        </a>
        {!night && <ClaimLink />}
        <p>{text.lobby.footer}</p>
      </footer>
      {sheet.value === "new" && (
        <NewTableSheet
          onClose={() => show(undefined)}
          onCreate={(wanted) => enter(() => createTable(wanted), { sit: true })}
        />
      )}
      {sheet.value === "join" && <JoinSheet onClose={() => show(undefined)} />}
    </main>
  );
}

function TableList({ listed, trouble }: { listed?: Tables; trouble?: string }): JSX.Element {
  return (
    <section class="tables">
      <HeldChips held={listed?.held} />
      {brief.value?.id && <NightCard now={brief.value} />}
      <TournamentCard />
      <h2>{text.lobby.tables}</h2>
      <p role="status">{trouble}</p>
      <ul>
        {listed?.tables.map((table) => (
          <TableCard key={table.code} table={table} href={tablePath(table.code)} />
        ))}
      </ul>
    </section>
  );
}
