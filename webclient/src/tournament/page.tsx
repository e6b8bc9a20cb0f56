import type { JSX } from "preact";
import { rulingName, termsOf } from "../game/ruling";
import { LessonLink } from "../learn/offer";
import { ceremonyOfTournament } from "../podium/ceremony";
import { Results } from "../podium/results";
import { follow, tablePath } from "../router";
import { visitorName } from "../settings";
import { text } from "../text";
import { format } from "../text/format";
import { nameOf } from "../text/names";
import { Button } from "../ui/button";
import { Ask } from "../ui/fields";
import { orToast } from "../ui/loaded";
import { Looks } from "../ui/look";
import { Page } from "../ui/page";
import type { Tournament } from "../wire.gen";
import { Entrants, Standings } from "./standings";
import { enterTournament, myEntry, myTable, tournament, useTournament, withdraw } from "./state";
import { tournamentProgress } from "./wording";

export function TournamentPage(): JSX.Element {
  const now = useTournament();
  return (
    <Page title={now ? nameOf(now) : text.tournament.title}>
      <p role="status">
        {now ? now.status !== "finished" && tournamentProgress(now) : tournament.value && text.tournament.none}
      </p>
      <Looks.Provider value={now?.looks}>
        {now?.status === "entering" && <Entering now={now} />}
        {now?.status === "running" && <Running now={now} />}
        {now?.status === "finished" && <Results ceremony={ceremonyOfTournament(now)} you={now.you} />}
      </Looks.Provider>
    </Page>
  );
}

function Entering({ now }: { now: Tournament }): JSX.Element {
  const mine = myEntry(now);
  const known = mine ? nameOf(mine) : now.your_name;
  const initial = known ?? visitorName.read();
  // A name that was only shown is not sent back, since the host may have changed it meanwhile.
  const enter = async (typed: string): Promise<void> => {
    const name = typed === known ? "" : typed.trim();
    if (mine && !name) return;
    if ((await orToast(enterTournament(name)))?.visitor && name) visitorName.write(name);
  };
  return (
    <>
      <section>
        <h2>{mine ? text.tournament.youAreIn : text.tournament.enterTitle}</h2>
        <p>{mine ? text.tournament.keepOpen : text.tournament.terms({ chips: now.chips, hands: now.hands })}</p>
        <Ask
          key={initial}
          label={text.menu.name}
          action={mine ? text.menu.save : text.tournament.enter}
          initial={initial}
          primary={!mine}
          onAnswer={enter}
        />
        {mine && <Button onPress={() => orToast(withdraw())}>{text.tournament.withdraw}</Button>}
        <LessonLink />
      </section>
      <section>
        <h2>{text.host.players({ players: now.entrants?.length ?? 0 })}</h2>
        <Entrants all={now.entrants ?? []} />
      </section>
      <section class="prose">
        <h2>{text.tournament.howTitle}</h2>
        <ul>
          {[format.facts(rulingName(now), termsOf(now.rule_values)), ...Object.values(text.tournament.how)].map(
            (line) => (
              <li key={line}>{line}</li>
            ),
          )}
        </ul>
      </section>
    </>
  );
}

function MyPlace({ now }: { now: Tournament }): JSX.Element | null {
  const mine = now.placed?.find(({ player }) => player === now.you);
  return mine ? (
    <h2 class="my-place">{text.tournament.youFinished({ place: mine.place, players: now.entrants?.length ?? 0 })}</h2>
  ) : null;
}

function Running({ now }: { now: Tournament }): JSX.Element {
  const mine = myTable(now);
  return (
    <>
      <MyPlace now={now} />
      {[...(now.tables ?? [])]
        .sort((a, b) => Number(b === mine) - Number(a === mine))
        .map((table) => (
          <section key={table.code}>
            <h2>{nameOf(table)}</h2>
            <Standings heat={table} you={now.you} />
            <a class={table === mine ? "button primary" : "button"} href={tablePath(table.code)} onClick={follow}>
              {table === mine ? text.tournament.toMyTable : text.tournament.watch}
            </a>
          </section>
        ))}
    </>
  );
}
