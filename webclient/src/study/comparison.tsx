import type { JSX } from "preact";
import type { Slip } from "../game/receipt";
import { netOf } from "../game/seats";
import { coachOn } from "../settings";
import { Fan } from "../table/cards";
import { toneOf } from "../table/hand";
import { text } from "../text";
import { Button } from "../ui/button";
import { copyLink } from "../ui/copy";
import { KEYS } from "../ui/keys";
import type { Result } from "../wire.gen";
import { CoachLine } from "./coach";
import { replayPath } from "./deal";
import type { Sandbox } from "./sandbox";

/** The end of a replay: the same deal as it went before and as it went now. */
export function Comparison({ sandbox, slip }: { sandbox: Sandbox; slip: Slip }): JSX.Element {
  const { deal, purpose, original } = sandbox;
  return (
    <section class="settlement" aria-label={text.replay.compared}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, which keys can do only with focus */}
      <div class="lines sides" tabIndex={0}>
        {original && <Side title={deal.moves ? text.replay.before : text.replay.byTheBook} result={original} />}
        <Side title={text.replay.now} result={slip.result} />
      </div>
      <div class="afterword">{(coachOn.value || purpose.practice) && <CoachLine verdict={slip.verdict} />}</div>
      <div class="actions">
        <Button onPress={() => copyLink(location.origin + replayPath(deal))}>{text.replay.share}</Button>
        <Button class="button primary" keys={KEYS.go} onPress={purpose.again}>
          {purpose.practice ? text.practice.next : text.replay.again}
        </Button>
      </div>
    </section>
  );
}

function Side({ title, result }: { title: string; result: Result }): JSX.Element {
  const mine = result.seats.filter((seat) => seat.player);
  return (
    <div class="side">
      <h2>
        {title} <b class={toneOf(netOf(mine))}>{text.signed(netOf(mine))}</b>
      </h2>
      {mine
        .flatMap((seat) => seat.hands)
        .map((hand, i) => (
          <p key={i}>
            <Fan cards={hand.cards} /> {hand.total} · {text.outcomes[hand.outcome]}
          </p>
        ))}
      {mine.map(
        ({ seat, insurance }) =>
          insurance && (
            <p key={`insurance ${seat}`}>
              {text.receipt.insurance} {text.signed(insurance.net)}
            </p>
          ),
      )}
      <small>{text.receipt.against(result.dealer)}</small>
    </div>
  );
}
