import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Cues } from "../game/cues";
import type { Session } from "../game/session";
import { NightPart } from "../night/later";
import { wide } from "../settings";
import { StandingsSheet } from "../tournament/at-table";
import { Standings } from "../tournament/standings";
import { Looks, looksOf } from "../ui/look";
import { CallBeneath } from "../ui/sheet";
import { useSteady } from "../ui/steady";
import { Arc } from "./arc";
import { Bubble } from "./chat";
import { DealerSide } from "./dealer";
import { Dock } from "./dock";
import type { OwnControls } from "./dock-stage";
import { atTheDoor, Doorway } from "./doorway";
import { Header } from "./header";
import { LaterSheet } from "./later";
import { layoutOf, ownSeatsAs } from "./layout";
import { Fanfare } from "./moment";
import { Notice } from "./notice";
import { Portrait } from "./portrait";
import { FadingPrint, Print } from "./print";
import { ReactionBar, reactionsInHeader } from "./reaction-bar";
import { openSheet } from "./sheets";
import { callOf } from "./status";
import { Welcome } from "./welcome";

export function TablePage({ session, own = {} }: { session: Session; own?: OwnControls }): JSX.Element {
  const cues = useMemo(() => new Cues(session), [session]);
  useEffect(
    () => () => {
      cues.stop();
      openSheet.value = undefined;
    },
    [cues],
  );
  const looks = useSteady(looksOf(session.pacer.view.value?.state.seats ?? []));
  if (atTheDoor(session)) return <Doorway session={session} />;
  return (
    <CallBeneath.Provider value={callOf(session)}>
      <Looks.Provider value={looks}>
        <Table session={session} cues={cues} own={own} />
      </Looks.Provider>
    </CallBeneath.Provider>
  );
}

/**
 * A tapped button takes no focus. Enter would press it again instead of dealing, and removing a button that has the
 * focus makes a browser lay out a half-drawn page.
 */
function leaveFocus(event: Event): void {
  if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
}

function Table({ session, cues, own }: { session: Session; cues: Cues; own: OwnControls }): JSX.Element {
  const { heat, you, night_table: night } = session.view.state;
  const rules = session.table.rule_values;
  return (
    <div {...layoutOf(session, own)}>
      <Header session={session} />
      {night && (
        <div class="night-bar">
          <NightPart part={({ Bar }) => <Bar session={session} />} />
        </div>
      )}
      <Notice session={session} />
      <main onMouseDownCapture={leaveFocus}>
        <div class="felt" onClickCapture={() => session.skip()}>
          <Welcome session={session} />
          <DealerSide session={session} />

          {wide.value ? <Print rules={rules} /> : <FadingPrint key={ownSeatsAs(session)} rules={rules} />}
          <Bubble session={session} />
          {wide.value ? <Arc session={session} /> : <Portrait session={session} />}
          {wide.value && heat && <Standings heat={heat} you={you.player} />}
          <Fanfare celebration={cues.celebration} />
        </div>
        {!reactionsInHeader.value && <ReactionBar session={session} />}
        <Dock session={session} own={own} />
        <Spoken cues={cues} />
      </main>
      {openSheet.value === "menu" && <LaterSheet sheet={({ Menu }) => <Menu session={session} />} />}
      {openSheet.value === "look" && <LaterSheet sheet={({ LookSheet }) => <LookSheet session={session} />} />}
      {openSheet.value === "odds" && <LaterSheet sheet={({ OddsSheet }) => <OddsSheet table={session.table} />} />}
      {openSheet.value === "chat" && <LaterSheet sheet={({ ChatSheet }) => <ChatSheet session={session} />} />}
      {openSheet.value === "invite" && <LaterSheet sheet={({ Invite }) => <Invite code={session.table.code} />} />}
      {openSheet.value === "standings" && heat && <StandingsSheet session={session} heat={heat} />}
      {(openSheet.value === "standings" || openSheet.value === "tables") && night && (
        <NightPart part={({ NightSheet }) => <NightSheet />} />
      )}
      {(openSheet.value === "count" || openSheet.value === "quiz") && (
        <LaterSheet sheet={({ CountSheet }) => <CountSheet session={session} quiz={openSheet.value === "quiz"} />} />
      )}
      {openSheet.value === "help" && <LaterSheet sheet={({ Help }) => <Help table={session.table} />} />}
    </div>
  );
}

function Spoken({ cues }: { cues: Cues }): JSX.Element {
  return (
    <div class="unseen" role="log" aria-live="polite">
      {cues.spoken.value.map(({ id, line }) => (
        <p key={id}>{line}</p>
      ))}
    </div>
  );
}
