import type { JSX } from "preact";
import { netOf, seatsIn, sum } from "../game/seats";
import { text } from "../text";
import { format } from "../text/format";
import { toneOf } from "../ui/tone";
import type { Me, Round } from "../wire.gen";

/** The balance after so many rounds. */
type Point = [rounds: number, balance: number];

/** Follows the balance through rounds, oldest first. A new stretch begins wherever it changed outside play. */
function stretchesOfPlay(rounds: { net: number; balance: number }[]): Point[][] {
  const stretches: Point[][] = [];
  for (const [i, { net, balance }] of rounds.entries()) {
    if (balance - net !== rounds[i - 1]?.balance) stretches.push([[i, balance - net]]);
    stretches.at(-1)?.push([i + 1, balance]);
  }
  return stretches;
}

/** The balance before the oldest round that is kept, and after each. */
export function BalanceGraph({ me, rounds }: { me: Me; rounds: Round[] }): JSX.Element | null {
  const played = rounds
    .map(({ result, balance }) => ({ balance, net: netOf(result, seatsIn(result, me.player)) }))
    .reverse();
  const stretches = stretchesOfPlay(played);
  const balances = stretches.flat().map(([, balance]) => balance);
  const [start] = balances;
  if (start === undefined) return null;
  const [low, high] = [Math.min(...balances), Math.max(...balances)];
  const draw = (points: Point[]): string =>
    points
      .map(
        ([i, balance]) => `${(100 * i) / rounds.length},${high > low ? (100 * (high - balance)) / (high - low) : 50}`,
      )
      .join(" ");
  const steps = stretches.slice(1).map((next, i) => [...(stretches[i] ?? []).slice(-1), ...next.slice(0, 1)]);
  return (
    <>
      <div
        class="graph"
        role="img"
        aria-label={text.record.graph({ rounds: rounds.length, from: start, to: balances.at(-1) ?? start, low, high })}
      >
        <span>{format.number(high)}</span>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${draw(stretches.flat())} 100,100`} />
          {stretches.map((stretch, i) => (
            <polyline key={i} points={draw(stretch)} />
          ))}
          {steps.map((step, i) => (
            <path
              key={i}
              d={`M${draw(step)}`}
              stroke="currentColor"
              stroke-dasharray="2 4"
              vector-effect="non-scaling-stroke"
            />
          ))}
        </svg>
        <span>{format.number(low)}</span>
      </div>
      {steps.length > 0 && (
        <small>{text.record.grants({ net: format.signed(sum(played.map(({ net }) => net))) })}</small>
      )}
    </>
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
          <dd>{format.signed(chips)}</dd>
        </div>
      ))}
    </dl>
  );
}
