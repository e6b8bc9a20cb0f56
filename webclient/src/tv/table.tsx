import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { startSound } from "../game/audio";
import { go, route } from "../router";
import { pace } from "../settings";
import { atTheDoor, Doorway } from "../table/doorway";
import { TheirName } from "../table/names";
import { Notice } from "../table/notice";
import { text } from "../text";
import { format } from "../text/format";
import { nameOf } from "../text/names";
import { Standings } from "../tournament/standings";
import { useTournament } from "../tournament/state";
import { classes } from "../ui/classes";
import { toneOf } from "../ui/tone";
import type { State } from "../wire.gen";
import { watchTable } from "./camera";
import { Felt, Headline } from "./felt";
import { JoinPanel } from "./join";
import { SoundHint } from "./sound-hint";

export function TvTable({ code }: { code: string }): JSX.Element {
  const session = useMemo(() => watchTable(code), [code]);
  const closed = session.loaded && session.connection.status.value === "no_table";
  useEffect(() => {
    startSound();
    return () => session.close();
  }, [session]);
  useEffect(() => {
    if (closed && route.peek().path !== "/tv") go("/tv");
  }, [closed]);
  if (atTheDoor(session)) return <Doorway session={session} />;

  const { table, view } = session;
  return (
    <main class={classes("tv wide", view.state.heat && "heat")} style={{ "--pace": pace.value }}>
      <Notice session={session} />
      <Felt session={session} />
      <Headline session={session} />
      <aside>
        <h1 dir="auto">{nameOf(table)}</h1>
        {view.state.heat ? (
          <Standings heat={view.state.heat} />
        ) : (
          <>
            <WayIn code={table.code} />
            <Winnings state={view.state} />
          </>
        )}
        <SoundHint />
      </aside>
    </main>
  );
}

/** Leads to this table, or to the tournament while that takes entries. */
function WayIn({ code }: { code: string }): JSX.Element {
  const entering = useTournament()?.status === "entering";
  return (
    <>
      {entering ? <JoinPanel to="tournament" /> : <JoinPanel to={`tables/${code}`} code={code} />}
      {entering && <p class="warning">{text.tournament.scan}</p>}
    </>
  );
}

/** What each player has won here, the most first. A night's last hands keep that hidden. */
function Winnings({ state }: { state: State }): JSX.Element {
  const players = [...new Map(state.seats.map((seat) => [seat.player, seat])).values()];
  players.sort((a, b) => (b.winnings ?? 0) - (a.winnings ?? 0));
  return (
    <section class="board" hidden={state.night_table?.last_hands !== undefined}>
      <h2>{text.tv.tonight}</h2>
      <ol>
        {players.map(({ player, winnings = 0, ...person }) => (
          <li key={player}>
            <TheirName {...person} /> <b class={toneOf(winnings)}>{format.signed(winnings)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}
