import { type ComponentChildren, Fragment, type JSX } from "preact";
import type { Slip } from "../game/receipt";
import { netOf } from "../game/seats";
import type { Session } from "../game/session";
import { guestUrl } from "../net/party";
import { coachOn } from "../settings";
import { Fan } from "../table/cards";
import { text } from "../text";
import { format } from "../text/format";
import { seatName, sideBetName } from "../text/names";
import { Button } from "../ui/button";
import { copyLink } from "../ui/copy";
import { KEYS } from "../ui/keys";
import { usePolled } from "../ui/loaded";
import { toneOf } from "../ui/tone";
import type { Result, ResultSeat, Verdict } from "../wire.gen";
import { CoachLine } from "./coach";
import { replayUrl } from "./link";
import type { Sandbox } from "./sandbox";
import { type Score, scored } from "./score";

/** Copies the replay's link. It keeps asking for the server's address, which may change. */
function Share({ sandbox }: { sandbox: Sandbox }): JSX.Element {
  const address = usePolled(guestUrl).value ?? sandbox.address;
  return <Button onPress={() => copyLink(replayUrl(address, sandbox.deal))}>{text.replay.share}</Button>;
}

/** The end of a replay: the same deal as it went before and as it went now. */
export function Comparison({ session, slip }: { session: Session; slip: Slip }): JSX.Element | null {
  const { sandbox, locked: busy } = session;
  if (!sandbox) return null;
  const { deal, purpose, original } = sandbox;
  const { practice } = purpose;
  const { verdict } = slip;
  const sides: Side[] = [{ title: text.replay.now, result: slip.result }];
  if (original) sides.unshift({ title: deal.moves ? text.replay.before : text.replay.byTheBook, result: original });
  // Practice says right or wrong in its heading, so the coach has only a mistake to explain.
  const coached = practice ? verdict?.mistakes : coachOn.value;
  const coach = coached && <CoachLine verdict={verdict} seats={deal.mine.length} />;
  return (
    <section class="settlement comparison" aria-label={text.replay.compared}>
      {practice && (
        <div class="remarks">
          <Grade score={scored(practice, verdict)} verdict={verdict} />
          {coach}
        </div>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, which keys can do only with focus */}
      <div class="lines" tabIndex={0}>
        <Sides sides={sides} seats={deal.mine} />
      </div>
      {!practice && <div class="remarks">{coach}</div>}
      <div class="actions">
        <Share sandbox={sandbox} />
        <Button class="button primary" keys={KEYS.go} busy={busy} onPress={() => purpose.again(verdict)}>
          {practice ? text.practice.next : text.replay.again}
        </Button>
      </div>
    </section>
  );
}

function Grade({ score, verdict }: { score: Score; verdict: Verdict | undefined }): JSX.Element {
  const grade = verdict?.mistakes ? "wrong" : verdict?.decisions ? "right" : "nothing";
  return (
    <div class="grade" role="status">
      <h2 class={grade}>{text.practice[grade]}</h2>
      {score.hands > 0 && <b>{text.practice.score({ right: score.right, hands: score.hands })}</b>}
    </div>
  );
}

interface Side {
  title: string;
  result: Result;
}

/** In a replay only the player's own seats have a player. */
function myNetIn(result: Result): number {
  const mine = result.seats.filter((seat) => seat.player);
  return netOf(result, mine);
}

function Sides({ sides, seats }: { sides: Side[]; seats: number[] }): JSX.Element {
  const row = (label: string, cell: (result: Result) => ComponentChildren): JSX.Element => (
    <tr key={label}>
      <th scope="row">{label}</th>
      {sides.map(({ title, result }) => (
        <td key={title}>{cell(result)}</td>
      ))}
    </tr>
  );
  return (
    <table class="sides">
      <thead>
        <tr>
          <td />
          {sides.map(({ title, result }) => (
            <th key={title} scope="col">
              {title} <Net chips={myNetIn(result)} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {seats.map((number) =>
          row(seatName(number), (result) => result.seats.filter(({ seat }) => seat === number).map(stakesOf)),
        )}
        {row(text.dealer, ({ dealer }) => (
          <p>
            <Fan cards={dealer.cards} /> {dealer.total}
          </p>
        ))}
      </tbody>
    </table>
  );
}

function stakesOf({
  seat,
  hands,
  insurance,
  side_bets: sideBets,
  jackpot,
  jackpot_chips: share,
}: ResultSeat): JSX.Element {
  return (
    <Fragment key={seat}>
      {hands.map((hand, i) => (
        <p key={i}>
          <Fan cards={hand.cards} /> {hand.total} <span class="outcome">{text.outcomes[hand.outcome]}</span>{" "}
          <Net chips={hand.net} />
        </p>
      ))}
      {sideBets?.map(({ kind, hit, net }) => (
        <p key={kind}>
          {hit ? text.sideHits[hit] : sideBetName(kind)} <Net chips={net} />
        </p>
      ))}
      {insurance && (
        <p>
          {text.receipt.insurance} <Net chips={insurance.net} />
        </p>
      )}
      {jackpot && (
        <p>
          {text.jackpot.name} {share ? <Net chips={share} /> : text.replay.potUnknown}
        </p>
      )}
    </Fragment>
  );
}

function Net({ chips }: { chips: number }): JSX.Element {
  return <b class={toneOf(chips)}>{format.signed(chips)}</b>;
}
