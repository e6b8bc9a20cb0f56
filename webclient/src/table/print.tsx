import type { JSX } from "preact";
import { limitsOf, payoutOf } from "../game/ruling";
import { text } from "../text";
import { format, withoutIsolates } from "../text/format";
import { language } from "../text/language";
import { scaleToFit } from "../text/width";
import type { Rules } from "../wire.gen";
import { usePartsShown } from "./piecemeal";

/** How many capitals each arc holds at its full size. Longer words are printed smaller. */
const ROOM = { pays: 23, dealer: 44, insurance: 42 };

/** Its letters are smaller than capitals. */
const ARABIC_SIZE = 1.3;

/** The payouts and the dealer's rule, printed in an arc, or on one line where the table is crowded. */
export function Print({ rules }: { rules: Rules }): JSX.Element {
  const dealerRule = rules.hit_soft_17 ? text.felt.hitsSoft17 : text.felt.standsOn17;
  const lines = {
    pays: text.felt.pays(payoutOf(rules)),
    dealer: format.facts(dealerRule, rules.surrender && text.house.keys.surrender),
    insurance: text.felt.band(limitsOf(rules)),
  };
  // Chromium 87 breaks the joins of Arabic on a curve, and in a drawing reverses the digits between isolate marks.
  const straight = language.value.dir === "rtl";
  const spoken = Object.values(lines).map((words) => text.spoken.sentence({ words }));
  return (
    <div class="print">
      <svg viewBox="0 0 400 92" role="img" aria-label={spoken.join(" ")}>
        <path id="print-pays" d="M10 6Q200 62 390 6" />
        <path id="print-dealer" d="M6 24Q200 82 394 24" />
        <path id="print-insurance" d="M2 50Q200 110 398 50" />
        <path class="band" d={straight ? "M16 60h368v20H16z" : "M22 41Q200 89 378 41l6 20Q200 113 16 61z"} />
        {(["pays", "dealer", "insurance"] as const).map((line, i) => {
          const style = {
            fontSize: `${(straight ? ARABIC_SIZE : 1) * scaleToFit(lines[line], ROOM[line])}em`,
          };
          return (
            <text key={line} class={`print-${line}`} {...(straight && { x: 200, y: 28 + 23 * i })}>
              {straight ? (
                <tspan style={style}>{withoutIsolates(lines[line])}</tspan>
              ) : (
                <textPath href={`#print-${line}`} startOffset="50%" style={style}>
                  {lines[line]}
                </textPath>
              )}
            </text>
          );
        })}
      </svg>
      <p>{format.facts(lines.pays, dealerRule)}</p>
    </div>
  );
}

/** Upright, the print lies above the circles but below the hands. Keyed by which, it fades in there instead of jumping. */
export function FadingPrint({ rules }: { rules: Rules }): JSX.Element {
  return usePartsShown(1) ? <Print rules={rules} /> : <div class="print" />;
}
