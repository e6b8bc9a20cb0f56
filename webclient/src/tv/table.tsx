import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { audible, startSound } from "../game/audio";
import { go, route } from "../router";
import { pace, soundOff } from "../settings";
import { atTheDoor, Doorway } from "../table/doorway";
import { toneOf } from "../table/hand";
import { TheirName } from "../table/names";
import { Notice } from "../table/notice";
import { text } from "../text";
import { format } from "../text/format";
import { nameOf } from "../text/names";
import { Standings } from "../tournament/standings";
import { useTournament } from "../tournament/state";
import { classes } from "../ui/classes";
import type { State } from "../wire.gen";
import { watchTable } from "./camera";
import { Felt, Headline } from "./felt";
import { JoinPanel } from "./join";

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
        {view.state.heat ? <Standings heat={view.state.heat} /> : <Company code={table.code} state={view.state} />}
        {!audible.value && !soundOff.value && <small>{text.tv.tapForSound}</small>}
      </aside>
    </main>
  );
}

function winnings({ seats }: State): JSX.Element[] {
  return [...new Map(seats.map((seat) => [seat.player, seat])).values()]
    .sort((a, b) => (b.winnings ?? 0) - (a.winnings ?? 0))
    .map(({ player, winnings: net = 0, ...person }) => (
      <li key={player}>
        <TheirName {...person} /> <b class={toneOf(net)}>{format.signed(net)}</b>
      </li>
    ));
}

function Company({ code, state }: { code: string; state: State }): JSX.Element {
  const entering = useTournament()?.status === "entering";
  return (
    <>
      {entering ? <JoinPanel to="tournament" /> : <JoinPanel to={`tables/${code}`} code={code} />}
      {entering && <p class="warning">{text.tournament.scan}</p>}
      <section class="board" hidden={state.night_table?.last_hands !== undefined}>
        <h2>{text.tv.tonight}</h2>
        <ol>{winnings(state)}</ol>
      </section>
    </>
  );
}
