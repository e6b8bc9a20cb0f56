import type { JSX } from "preact";
import { netOf, seatsIn } from "../game/seats";
import { toneOf } from "../table/hand";
import { text } from "../text";
import type { Me, Round } from "../wire.gen";

/** The balance before the oldest round that is kept, and after each. */
export function BalanceGraph({ me, rounds }: { me: Me; rounds: Round[] }): JSX.Element | null {
  const oldest = rounds.at(-1);
  if (!oldest) return null;
  const start = oldest.balance - netOf(seatsIn(oldest.result, me.player));
  const balances = [start, ...rounds.map((round) => round.balance).reverse()];
  const [low, high] = [Math.min(...balances), Math.max(...balances)];
  const points = balances
    .map((balance, i) => `${(100 * i) / rounds.length},${high > low ? (100 * (high - balance)) / (high - low) : 50}`)
    .join(" ");
  return (
    <div
      class="graph"
      role="img"
      aria-label={text.record.graph(rounds.length, start, balances.at(-1) ?? start, low, high)}
    >
      <span>{text.chips(high)}</span>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,100 ${points} 100,100`} />
        <polyline points={points} />
      </svg>
      <span>{text.chips(low)}</span>
    </div>
  );
}

/** The net result in its three parts, rounded so that they add up. */
export function LuckBars({ me }: { me: Me }): JSX.Element {
  const [mistakes, edge] = [-Math.round(me.mistake_cost), -Math.round(me.edge_cost)];
  const parts: [string, number][] = [
    [text.record.parts.mistakes, mistakes],
    [text.record.parts.edge, edge],
    [text.record.parts.luck, me.net - mistakes - edge],
    [text.record.parts.net, me.net],
  ];
  const longest = Math.max(1, ...parts.map(([, chips]) => Math.abs(chips)));
  return (
    <dl class="bars">
      {parts.map(([name, chips]) => (
        <div key={name} class={toneOf(chips)} style={{ "--share": Math.abs(chips) / longest }}>
          <dt>{name}</dt>
          <dd>{text.signed(chips)}</dd>
        </div>
      ))}
    </dl>
  );
}
