import { useSignal } from "@preact/signals";
import type { JSX, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { FULL_SHOE } from "../fair/deck";
import type { Slip } from "../game/receipt";
import { shoeName } from "../game/ruling";
import { netOf, seatsIn } from "../game/seats";
import type { Session } from "../game/session";
import { dealersEnding, headlineFor } from "../game/wording";
import { follow } from "../router";
import { coachOn, sideways, wide } from "../settings";
import { CoachLine } from "../study/coach";
import { dealOf } from "../study/deal";
import { replayPath } from "../study/link";
import { text } from "../text";
import { looksOn } from "../tournament/heat";
import { Button } from "../ui/button";
import { classes } from "../ui/classes";
import { Fitted } from "../ui/fitted";
import { Icon } from "../ui/icon";
import { KEYS } from "../ui/keys";
import { setTo } from "../ui/set-to";
import { toneOf } from "../ui/tone";
import { AgainButton, DoubleButton, isBroke, ResetButton } from "./dock-betting";
import { ReplayHint, useMoveHints } from "./hints";
import { LaterFairMark } from "./later";
import { usePartsShown } from "./piecemeal";
import { CountLink } from "./shoe";
import { StakeLines } from "./stake-lines";
import { isResting, Status } from "./status";

interface SlipProps {
  session: Session;
  slip: Slip;
}

/** Whether the card has more than it shows while folded. */
function useIsCut(card: RefObject<HTMLElement | null>, partsShown: number, unfolded: boolean): boolean {
  const cut = useSignal(false);
  useLayoutEffect(() => {
    if (unfolded) return;
    const regions = [...(card.current?.querySelectorAll(".slip, .lines") ?? [])];
    const sizes = new ResizeObserver(() => setTo(cut)(regions.some((e) => e.scrollHeight > e.clientHeight + 1)));
    // What is in a region can outgrow it while the region keeps its size.
    for (const region of regions) for (const box of [region, ...region.children]) sizes.observe(box);
    return () => sizes.disconnect();
  }, [card, cut, partsShown, unfolded]);
  return cut.value;
}

export function Settlement({ session, slip }: SlipProps): JSX.Element {
  const { result } = slip;
  const { player } = session.view.state.you;
  const seats = seatsIn(result, player);
  const net = netOf(result, seats);
  const hints = useMoveHints(session, result.round);
  // A card of several columns has its spare space under the lines.
  const inColumns = wide.value && !sideways.value;
  const card = useRef<HTMLElement>(null);
  const unfolded = useSignal(false);
  const parts = usePartsShown(4, { withButtons: true });
  const cut = useIsCut(card, parts, unfolded.value);
  const isPast = session.view.scene.round !== result.round;
  return (
    <section
      ref={card}
      class={classes("settlement receipt", unfolded.value && "unfolded")}
      aria-label={text.receipt.name}
    >
      <header class={toneOf(net)}>
        <h2>
          <Fitted room={14} words={headlineFor(net)} />
        </h2>
        {isResting(session) ? (
          <p>{isPast ? text.receipt.past : dealersEnding(result)}</p>
        ) : (
          <Status session={session} />
        )}
        {cut && (
          <Button
            class="unfold"
            label={text.receipt.unfold}
            pressed={unfolded.value}
            onPress={() => setTo(unfolded)(!unfolded.value)}
          >
            <Icon name="up" />
          </Button>
        )}
      </header>
      <div class="slip">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, which keys can do only with focus */}
        <div class="lines" tabIndex={0}>
          {slip.defaults && <p class="coach">{slip.timed_out ? text.receipt.timedOut : text.receipt.defaults}</p>}
          {parts > 1 && <StakeLines result={result} seats={seats} />}
          {parts > 2 && inColumns && hints}
        </div>
        {parts > 2 && (
          <div class="afterword">
            <Lesson session={session} slip={slip} />
            {!inColumns && hints}
            {parts > 3 && <Provenance session={session} slip={slip} />}
          </div>
        )}
      </div>
      {parts > 0 && <Onward session={session} />}
    </section>
  );
}

/** What the coach makes of the round, and the way to the count. */
function Lesson({ session, slip }: SlipProps): JSX.Element {
  const { result, verdict, defaults } = slip;
  const { player } = session.view.state.you;

  // Whoever took the defaults before any move did have something to decide.
  const coached = coachOn.value && !(defaults && verdict?.decisions === 0);
  return (
    <>
      {coached && <CoachLine verdict={verdict} seats={seatsIn(result, player).length} />}
      <CountLink session={session} result={result} />
    </>
  );
}

/** The deal's seed, with the ways to replay and to check it. */
function Provenance({ session, slip }: SlipProps): JSX.Element {
  const { result } = slip;
  const { player } = session.view.state.you;
  // A result that this page slept through comes from the history, past the witness.
  useEffect(() => session.witness.file(result), [result.seed]);
  return (
    <>
      <div class="links">
        <a
          class="link"
          href={replayPath(dealOf(session.table, slip, player))}
          aria-keyshortcuts={KEYS.replay.join(" ")}
          onClick={follow}
        >
          {text.replay.open}
        </a>
        <LaterFairMark
          result={result}
          rules={session.table.rule_values}
          seen={session.witness.of(result)}
          keys={KEYS.verify}
        />
      </div>
      {!session.table.tournament && <ReplayHint round={result.round} />}
      <p class="seed">
        {text.receipt.seed} <code translate={false}>{result.seed}</code>{" "}
        {shoeName(session.table.house?.decks, session.table.rule_values.play)}
        {result.gone && result.gone !== FULL_SHOE && (
          <>
            {" "}
            · {text.replay.gone} <code translate={false}>{result.gone.replace(/\d{13}\B/g, "$& ")}</code>
          </>
        )}
      </p>
    </>
  );
}

function Onward({ session }: { session: Session }): JSX.Element {
  const { betting, locked, view } = session;
  const canRepeat =
    view.state.phase === "betting" &&
    view.movingMs === 0 &&
    !looksOn(view.state) &&
    betting.canPlace(betting.repeated());
  const hasMain = isBroke(session) || canRepeat;
  return (
    <div class="actions">
      <Button
        class={hasMain ? "button" : "button primary"}
        keys={hasMain ? KEYS.goOn : [...KEYS.goOn, ...KEYS.go]}
        busy={locked}
        onPress={() => session.receipt.dismiss()}
      >
        {canRepeat ? text.receipt.goOn : text.receipt.done}
      </Button>
      {isBroke(session) && <ResetButton session={session} />}
      {canRepeat && <DoubleButton session={session} />}
      {canRepeat && <AgainButton session={session} keys={[...KEYS.go, ...KEYS.repeat]} />}
    </div>
  );
}
