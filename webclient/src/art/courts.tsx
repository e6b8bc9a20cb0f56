import type { ComponentChildren, JSX } from "preact";
import { CREAM, GOLD, NAVY, PAPER, RED, tint } from "./palette";

// Each figure is the upper half of a card, drawn around x = 0. The robe takes the
// inherited `color` and the trim the inherited `fill`, so one drawing serves all suits.
const ROBE = "currentColor";
const SKIN = "#fbdcb9";
const SHADE = "#c98d66";
const BRONZE = "#9a6a1c";
const FRAME = "M36 6h54q4 0 4 4v61.5h-8q-18 0-18 18V130q0 4-4 4H10q-4 0-4-4V68.5h8q18 0 18-18V10q0-4 4-4z";

function Mirrored({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <>
      {children}
      <g transform="scale(-1 1)">{children}</g>
    </>
  );
}

function Line({ d, stroke = NAVY, width = 0.8 }: { d: string; stroke?: string; width?: number }): JSX.Element {
  return <path d={d} fill="none" stroke={stroke} stroke-width={width} stroke-linecap="round" />;
}

function King(): JSX.Element {
  return (
    <g id="card-court-K">
      <path d="M-36 70q2-17 22-21h28q20 4 22 21z" fill={ROBE} />
      <path d="M-13 49h26L7 70H-7z" />
      <path d="M-12 25h24l4 19q0 6-6 6h-20q-6 0-6-6z" fill={NAVY} />
      <path d="M-9.5 25h19v19h-19z" fill={SKIN} />
      <Mirrored>
        <path d="M13 48l9 3-8 19H6z" fill={PAPER} />
        <path d="M16 52l1.2 2-1.2 2-1.2-2zM13 60l1.2 2-1.2 2-1.2-2z" fill={NAVY} />
        <Line d="M23 52l-8 18M28 57l-5 13" stroke={GOLD} width={1.4} />
      </Mirrored>
      <path d="M-10 35q2 6 10 4 8 2 10-4Q14 50 0 60q-14-10-10-25z" fill={PAPER} stroke={NAVY} stroke-width=".6" />
      <Mirrored>
        <Line d="M3.5 46q0 5-1.5 8M7 45q0 3-1.5 6" stroke={GOLD} />
        <path d="M0 38.5q4-1 8.5 4Q3 44 0 41z" fill={NAVY} />
        <Line d="M2.2 30l5-.8" width={1.2} />
        <circle cx="4.6" cy="32.4" r="1.1" fill={NAVY} />
      </Mirrored>
      <Line d="M-1.8 36.5q1.8 1 3.6 0M-1.5 44h3" stroke={RED} />
      <path d="M-12 23q-1-10 12-10t12 10z" fill={ROBE} />
      <path d="M-12 27l-4-15 8.5 7L0 9l7.5 10 8.5-7-4 15z" fill={GOLD} stroke={BRONZE} stroke-width=".5" />
      <Line d="M-12.5 23.5h25" stroke={ROBE} width={1.2} />
      <path d="M0 15l2 3-2 3-2-3z" />
      <path d="M28 11l3.5 6v33h-7V17z" fill={PAPER} stroke={NAVY} stroke-width=".8" />
      <Line d="M28 18v32" />
      <Line d="M21 50h14M28 50v13" stroke={GOLD} width={3} />
      <rect x="24.5" y="53.5" width="7" height="7" rx="2.5" fill={SKIN} stroke={SHADE} stroke-width=".6" />
    </g>
  );
}

function Queen(): JSX.Element {
  return (
    <g id="card-court-Q">
      <path d="M0 20c15 0 14 14 17 24q3 10-7 12h-20q-10-2-7-12c3-10 2-24 17-24z" fill={NAVY} />
      <path d="M-36 70q4-15 22-18h28q18 3 22 18z" fill={ROBE} />
      <path d="M-14 53h28L7 70H-7z" />
      <path d="M-3.5 42h7q-1 8 10.5 10Q9 61 0 64q-9-3-14-12 11.5-2 10.5-10z" fill={SKIN} />
      <path d="M0 25q2 6 9 7 0 11-9 14.5Q-9 43-9 32q7-1 9-7z" fill={SKIN} />
      <Mirrored>
        <Line d="M14.5 52.5Q9 61 0 64.5" stroke={GOLD} width={2.2} />
        <Line d="M19 55q-3 8-10 14M24 58q-3 7-8 12" stroke={GOLD} />
        <Line d="M12 33q0 6 2 12t-1 5" stroke={GOLD} width={0.6} />
        <Line d="M2.3 34.6q2.2 2 4.8-.5" width={1} />
        <circle cx="5.2" cy="38.7" r="1.7" fill="#f3ab98" />
        <path d="M9.8 39l1.6 3.5-1.6 2.5-1.6-2.5z" fill={GOLD} />
        <circle cx="7.5" cy="13.5" r="1.6" />
        <circle cx="14" cy="18" r="1.6" />
      </Mirrored>
      <path d="M-2.7 41.5q1.5-1.6 2.7-.7 1.2-.9 2.7.7Q0 44.5-2.7 41.5z" fill={RED} />
      <Line d="M-.8 38.8h1.6M-3 46q3 2.4 6 0" stroke={SHADE} width={0.6} />
      <path
        d="M-11 27l-3-8 6.5 3V15l4.5 5 3-9 3 9 4.5-5v7l6.5-3-3 8Q0 22-11 27z"
        fill={GOLD}
        stroke={BRONZE}
        stroke-width=".5"
      />
      <circle cy="10.5" r="1.8" />
      <path d="M0 53l2 3-2 3-2-3z" fill={ROBE} />
      <Line d="M28 33v19q0 5-1 8" width={1.2} />
      <path d="M28 48q0-7 7-9 0 7-7 9zM28 44q0-6-6-7 0 6 6 7z" fill={GOLD} />
      <path d="M28 34q-9-2-8-13 6 2 8 8 2-6 8-8 1 11-8 13z" fill={RED} />
      <path d="M28 34q-7-8 0-17 7 9 0 17z" fill={GOLD} stroke={CREAM} stroke-width=".7" />
      <ellipse cx="27.5" cy="59" rx="3" ry="3.8" fill={SKIN} stroke={SHADE} stroke-width=".6" />
    </g>
  );
}

function Jack(): JSX.Element {
  return (
    <g id="card-court-J">
      <path d="M-36 70q2-15 24-19h24q22 4 24 19z" fill={ROBE} />
      <path d="M-12 51h24v19h-24z" />
      <Line
        d="M-11 56L0 62l11-6M-11 62l11 6 11-6M-13 52v18M13 52v18M-20 55.5V70M20 55.5V70"
        stroke={GOLD}
        width={1.5}
      />
      <path d="M-6 25H9.5l.3 6 3.4 6-3 1q.3 3-.7 6-.5 3-6 2v6H-6z" fill={SKIN} stroke={SHADE} stroke-width=".5" />
      <path d="M-11 25H3q0 6-4 8v8q0 5-8 5t-6-7q3-6 4-14z" fill={GOLD} />
      <Line d="M-4.5 30v10q0 2.5-2 3M-8 30q0 6-2 11" stroke={BRONZE} width={0.7} />
      <Line d="M4.3 30.5q2-1 4 0" />
      <circle cx="6.7" cy="33" r="1.1" fill={NAVY} />
      <Line d="M9.7 41q-1.7.3-2.7-.6" stroke={RED} width={1} />
      <path d="M-8 47l8 3 7-2 5 5-12 4-13-5z" fill={PAPER} stroke={NAVY} stroke-width=".6" />
      <path d="M-12 26q-7-9 8-11 16-2 20 5 0 3-5 5z" fill={ROBE} />
      <path d="M-12 25l23-2v4l-23 2z" />
      <path d="M4 24Q1 7-19 9q4 13 23 15z" fill={PAPER} stroke={NAVY} stroke-width=".6" />
      <Line d="M4 24Q-3 14-14 11.5" stroke={GOLD} />
      <circle cx="4" cy="24.5" r="2.4" fill={GOLD} />
      <Line d="M27 20v34" width={1.8} />
      <Line d="M27 54v16" stroke={GOLD} width={1.8} />
      <path d="M27 9l3 8-3 5-3-5zM25 25q6 1 9-4 6 8 0 16-3-5-9-4l-5-4z" fill={GOLD} stroke={NAVY} stroke-width=".6" />
      <rect x="23.5" y="53" width="7" height="7" rx="2.5" fill={SKIN} stroke={SHADE} stroke-width=".6" />
    </g>
  );
}

function CourtDefs({ rank }: { rank: string }): JSX.Element {
  const Figure = { K: King, Q: Queen }[rank] ?? Jack;
  return (
    <defs>
      <path id="card-frame" d={FRAME} />
      <clipPath id="card-window">
        <use href="#card-frame" />
      </clipPath>
      <path
        id="card-rays"
        d="M53 68 30 0h10zM53 68 48 0h10zM53 68 66 0h10zM53 68 86 0h13zM53 68l47-52v14zM53 68l47-27v10z"
        fill={GOLD}
        opacity=".2"
      />
      <Figure />
    </defs>
  );
}

export function Court({ rank, red }: { rank: string; red: boolean }): JSX.Element {
  const figure = `#card-court-${rank}`;
  return (
    <g {...(red ? tint(RED, NAVY) : tint(NAVY, RED))}>
      <CourtDefs rank={rank} />
      <use href="#card-frame" fill={CREAM} />
      <g clip-path="url(#card-window)">
        <use href="#card-rays" />
        <use href="#card-rays" transform="rotate(180 50 70)" />
        <use href={figure} x="53" />
        <use href={figure} x="53" transform="rotate(180 50 70)" />
      </g>
      <use href="#card-frame" fill="none" stroke={GOLD} />
      <path d="M5.5 68h89v4h-89z" fill={GOLD} />
      <path d="M50 64l6 6-6 6-6-6z" fill={PAPER} stroke={GOLD} stroke-width="1.5" />
      <path d="M50 67l3 3-3 3-3-3z" fill={ROBE} />
    </g>
  );
}
