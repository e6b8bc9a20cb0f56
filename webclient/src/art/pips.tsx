import type { JSX } from "preact";
import { GOLD, PAPER } from "./palette";

type Point = readonly [x: number, y: number];

const pairs = (...rows: number[]): Point[] =>
  rows.flatMap((y): Point[] => [
    [40, y],
    [60, y],
  ]);
const singles = (...rows: number[]): Point[] => rows.map((y) => [50, y]);

const LAYOUTS: Record<string, Point[]> = {
  2: singles(30, 110),
  3: singles(28, 70, 112),
  4: pairs(28, 112),
  5: [...pairs(28, 112), ...singles(70)],
  6: pairs(28, 70, 112),
  7: [...pairs(28, 70, 112), ...singles(49)],
  8: [...pairs(28, 70, 112), ...singles(49, 91)],
  9: [...pairs(22, 52, 88, 118), ...singles(70)],
  T: [...pairs(22, 57, 83, 118), ...singles(39.5, 100.5)],
};

export function Pips({ rank, suit }: { rank: string; suit: string }): JSX.Element {
  const points = LAYOUTS[rank] ?? [];
  // Two columns must clear the indexes and stay hidden in a fanned hand.
  const size = points.length < 4 ? 1.2 : 0.78;
  return (
    <g>
      {points.map(([x, y]) => (
        <use
          key={`${x} ${y}`}
          href={`#card-suit-${suit}`}
          transform={`translate(${x} ${y}) scale(${y > 70 ? -size : size})`}
        />
      ))}
    </g>
  );
}

export function Ace({ suit }: { suit: string }): JSX.Element {
  const pip = `#card-suit-${suit}`;
  if (suit !== "S") return <use href={pip} transform="translate(50 70) scale(2.1)" />;
  return (
    <g transform="translate(50 70) scale(.92)">
      <path d="M0-47l2.5 5L0-37l-2.5-5zM0 47l2.5-5L0 37l-2.5 5z" fill={GOLD} />
      <path d="M-5-36l-3-5M5-36l3-5M-5 36l-3 5M5 36l3 5" stroke={GOLD} stroke-linecap="round" />
      <use href={pip} transform="scale(2.7 2.9)" />
      <g fill="none" stroke={GOLD} stroke-width=".9">
        <path d="M0-25C8-14 22-5 22 7 22 17 8 20 3 8L0 12-3 8C-8 20-22 17-22 7-22-5-8-14 0-25z" />
        <path d="M3 8Q5-4 10-7M3 8Q9 0 16 0M3 8q8-3 15 1M-3 8Q-5-4-10-7M-3 8Q-9 0-16 0M-3 8q-8-3-15 1" />
      </g>
      <path d="M0-17 4-5 0 8-4-5zM0 20l2 4-2 4-2-4z" fill={GOLD} />
      <path d="M0-10l1.6 5L0 0l-1.6-5z" fill={PAPER} />
    </g>
  );
}
