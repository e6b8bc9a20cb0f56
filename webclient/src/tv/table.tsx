import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Cues } from "../game/cues";
import { Session } from "../game/session";
import { audible, startSound } from "../game/sound";
import { actingNames, statusOf, waitingFor } from "../game/status";
import { browser } from "../net/browser";
import { Connection } from "../net/connection";
import { go, route } from "../router";
import { pace, soundOff } from "../settings";
import { Arc } from "../table/arc";
import { Bubble } from "../table/chat";
import { DealerSide, Print } from "../table/dealer";
import { atTheDoor, Doorway } from "../table/doorway";
import { toneOf } from "../table/hand";
import { Fanfare } from "../table/moment";
import { TheirName } from "../table/names";
import { Notice } from "../table/notice";
import { Clock } from "../table/status";
import { text } from "../text";
import { Standings } from "../tournament/standings";
import { useTournament } from "../tournament/state";
import type { State } from "../wire.gen";
import { JoinPanel } from "./join";

export function TvTable({ code }: { code: string }): JSX.Element {
  const session = useMemo(() => new Session((listener) => new Connection(browser, code, listener, true), true), [code]);
  const cues = useMemo(() => new Cues(session), [session]);
  const closed = session.loaded && session.connection.status.value === "no_table";
  useEffect(() => {
    startSound();
    return () => {
      cues.stop();
      session.close();
    };
  }, [session, cues]);
  useEffect(() => {
    if (closed && route.peek().path !== "/tv") go("/tv");
  }, [closed]);
  if (atTheDoor(session)) return <Doorway session={session} />;

  const { table, view } = session;
  const clock = view.movingMs === 0 && session.clock.value;
  return (
    <main class="tv wide" style={{ "--pace": pace.value }}>
      <Notice session={session} />
      <div class="felt">
        <DealerSide session={session} />
        <Print rules={table.rule_values} />
        <Bubble session={session} />
        <Arc session={session} />
        <Fanfare celebration={cues.celebration} />
      </div>
      <p class="tv-status" role="status">
        <bdi>{headline(session)}</bdi>
        {clock && <Clock endsAt={clock.endsAt} ms={clock.ms} />}
      </p>
      <aside>
        <h1 dir="auto">{table.name}</h1>
        {view.state.heat ? <Standings heat={view.state.heat} /> : <Company code={table.code} state={view.state} />}
        {!audible.value && !soundOff.value && <small>{text.tv.tapForSound}</small>}
      </aside>
    </main>
  );
}

function headline({ view, table }: Session): string {
  const { state, movingMs } = view;
  const acting = actingNames(view);
  if (acting[0] && view.play === "in_turn") return text.tv.turn(acting[0]);
  // The seats show who they are, and the line has room for two names.
  if (acting.length > 2) return text.tv.deciding(acting.length);
  if (movingMs > 0 || state.phase !== "betting") return statusOf(view, table.rule_values);
  if (state.heat?.over) return text.tournament.over;
  if (state.seats.length === 0) return text.tv.empty;
  return state.seats.some((seat) => seat.ready) ? waitingFor(state) : text.tv.bets;
}

function winnings({ seats }: State): JSX.Element[] {
  return [...new Map(seats.map((seat) => [seat.player, seat])).values()]
    .sort((a, b) => (b.winnings ?? 0) - (a.winnings ?? 0))
    .map(({ player, name, bot, colour, emblem, winnings: net = 0 }) => (
      <li key={player}>
        <TheirName name={name} bot={bot} colour={colour} emblem={emblem} />{" "}
        <b class={toneOf(net)}>{text.signed(net)}</b>
      </li>
    ));
}

function Company({ code, state }: { code: string; state: State }): JSX.Element {
  const entering = useTournament()?.status === "entering";
  return (
    <>
      {entering ? <JoinPanel to="tournament" /> : <JoinPanel to={`tables/${code}`} code={code} />}
      {entering && <p class="warning">{text.tournament.scan}</p>}
      <section class="board">
        <h2>{text.tv.tonight}</h2>
        <ol>{winnings(state)}</ol>
      </section>
    </>
  );
}
