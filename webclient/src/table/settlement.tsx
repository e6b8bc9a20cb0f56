import type { JSX } from "preact";
import { netOf, seatsIn } from "../game/seats";
import type { Session } from "../game/session";
import { text } from "../text";
import { Button } from "../ui/button";
import { KEYS } from "../ui/keys";
import type { Payment, Result, ResultSeat } from "../wire.gen";
import { ResetButton } from "./dock-betting";
import { toneOf } from "./hand";

interface Line extends Payment {
  seat: number;
  what: string;
}

function linesOf({ seat, hands, insurance, jackpot_chips: jackpot }: ResultSeat): Line[] {
  const lines: Line[] = hands.map((hand) => ({
    ...hand,
    seat,
    what: `${hand.total} · ${text.outcomes[hand.outcome]}`,
  }));
  if (insurance) lines.push({ ...insurance, seat, what: text.receipt.insurance });
  if (jackpot) lines.push({ seat, what: text.jackpot.name, stake: 0, returned: jackpot, net: jackpot });
  return lines;
}

export function Settlement({ session, result }: { session: Session; result: Result }): JSX.Element {
  const seats = seatsIn(result, session.view.state.you.player);
  const net = netOf(seats);
  const { cards, total = 0 } = result.dealer;
  return (
    <section class="settlement" aria-label={text.receipt.name}>
      <header>
        <h2 class={toneOf(net)}>{text.receipt.headline(net)}</h2>
        <p>{cards.length === 2 && total === 21 ? text.receipt.againstBlackjack : text.receipt.against(total)}</p>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, which keys can do only with focus */}
      <div class="lines" tabIndex={0}>
        <table>
          <thead>
            <tr>
              {[text.receipt.hand, text.receipt.stake, text.receipt.returned, text.receipt.net].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {seats.flatMap(linesOf).map((line, i) => (
              <tr key={i}>
                <th scope="row">
                  {seats.length > 1 && <small>{text.seat(line.seat)} </small>}
                  {line.what}
                </th>
                <td>{text.chips(line.stake)}</td>
                <td>{text.chips(line.returned)}</td>
                <td class={toneOf(line.net)}>{text.signed(line.net)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="seed">
        {text.receipt.seed} <code>{result.seed}</code>
      </p>
      <Onward session={session} />
    </section>
  );
}

function Onward({ session }: { session: Session }): JSX.Element {
  const { betting, locked, view } = session;
  const again = betting.repeated();
  const canRepeat = view.state.phase === "betting" && view.movingMs === 0 && betting.canPlace(again);
  const hasMain = view.state.you.can_reset || canRepeat;
  return (
    <div class="actions">
      <Button
        class={hasMain ? "button" : "button primary"}
        keys={hasMain ? KEYS.goOn : [...KEYS.goOn, ...KEYS.go]}
        busy={locked}
        onPress={() => session.goOn()}
      >
        {canRepeat ? text.receipt.goOn : text.receipt.done}
      </Button>
      {view.state.you.can_reset && <ResetButton session={session} />}
      {canRepeat && (
        <Button
          class="button primary"
          keys={[...KEYS.go, ...KEYS.repeat]}
          busy={locked}
          onPress={() => void session.betAndDeal(again)}
        >
          {text.receipt.again(betting.total(again))}
        </Button>
      )}
    </div>
  );
}
