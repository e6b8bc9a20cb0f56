// The two sides of a card, each as a whole SVG document.
import type { ComponentChildren, JSX } from "preact";
import { Court } from "./courts";
import { RANKS, SUITS } from "./glyphs";
import { BLACK, BURGUNDY, CREAM, GOLD, PAPER, RED, tint } from "./palette";
import { Ace, Pips } from "./pips";

function Blank({ fill, children }: { fill: string; children: ComponentChildren }): JSX.Element {
  return (
    <svg viewBox="0 0 100 140" aria-hidden="true">
      <rect
        x=".4"
        y=".4"
        width="99.2"
        height="139.2"
        rx="8"
        fill={fill}
        stroke="#000"
        stroke-opacity=".3"
        stroke-width=".8"
      />
      {children}
    </svg>
  );
}

/** `card` is a rank from "A23456789TJQK" followed by a suit from "SHDC". */
export function Face({ card }: { card: string }): JSX.Element {
  const rank = card.charAt(0);
  const suit = card.charAt(1);
  const red = suit === "H" || suit === "D";
  const ink = red ? RED : BLACK;
  // Stays left of x = 31, which is all that a fanned hand shows.
  const index = (
    <>
      <path
        d={RANKS[rank]}
        transform="translate(16.5 9.5)"
        fill="none"
        stroke={ink}
        stroke-width="4.5"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
      <use href={`#card-suit-${suit}`} transform="translate(16.5 47) scale(.95)" />
    </>
  );
  return (
    <Blank fill={PAPER}>
      <defs>
        <path id={`card-suit-${suit}`} d={SUITS[suit]} />
      </defs>
      <g {...tint(ink, ink)}>
        {rank === "A" ? (
          <Ace suit={suit} />
        ) : /[JQK]/.test(rank) ? (
          <Court rank={rank} red={red} />
        ) : (
          <Pips rank={rank} suit={suit} />
        )}
        {index}
        <g transform="rotate(180 50 70)">{index}</g>
      </g>
    </Blank>
  );
}

export function Back(): JSX.Element {
  return (
    <Blank fill={CREAM}>
      <pattern id="card-lattice" x="50" y="70" width="12" height="18" patternUnits="userSpaceOnUse">
        <path d="M6 0l6 9-6 9-6-9z" fill="none" stroke={GOLD} stroke-width=".6" opacity=".7" />
        <path d="M6 6l2 3-2 3-2-3z" fill={GOLD} opacity=".7" />
      </pattern>
      <rect x="5.5" y="5.5" width="89" height="129" rx="4" fill={BURGUNDY} />
      <rect x="10" y="10" width="80" height="120" rx="1" fill="url(#card-lattice)" stroke={GOLD} />
      <g transform="translate(50 70)" fill={BURGUNDY} stroke={GOLD}>
        <path d="M0-45 30 0 0 45-30 0z" stroke-width="1.5" />
        <path d="M0-38 25.3 0 0 38-25.3 0z" stroke-width=".6" />
        <path d="M-11-11 0-5l11-6L5 0l6 11L0 5l-11 6 6-11z" fill={GOLD} stroke="none" />
        <path d="M0-27 4-4 18 0 4 4 0 27-4 4-18 0-4-4z" fill={CREAM} stroke={BURGUNDY} />
        <circle r="2.5" stroke="none" />
      </g>
    </Blank>
  );
}
