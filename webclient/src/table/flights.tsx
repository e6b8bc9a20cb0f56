import { render } from "preact";
import type { Target } from "../game/betting";
import type { Payout } from "../game/feats";
import { pace } from "../settings";
import { ChipStack } from "../ui/chips";
import { afterPaint, inOwnFrame } from "../ui/frame";
import type { Look } from "../wire.gen";

// Chips that travel. They fly above the page, since the tray and the balance lie outside the felt.

const BET_MS = 260;
const PAY_MS = 550;

type Stop = Element | null | undefined;

/** Marks an element as the place where a circle's chips land. */
export function landing({ seat, place }: Target): { "data-landing": string } {
  return { "data-landing": `${seat} ${place}` };
}

function landingOf(target: Target): Stop {
  const marked = document.querySelectorAll(`.felt [data-landing="${landing(target)["data-landing"]}"]`);
  return [...marked].find((element) => element.getClientRects().length > 0);
}

function centreOf(stop: Element): string {
  const { x, y, width, height } = stop.getBoundingClientRect();
  return `translate(${x + width / 2}px, ${y + height / 2}px)`;
}

function through(...stops: Stop[]): string[] {
  return stops.filter((stop) => stop instanceof Element).map(centreOf);
}

/** Carries chips from point to point, resting at each on the way, and fades them at the last. */
function fly(amount: number, owner: Look | undefined, points: string[], legMs: number, delayMs = 0): void {
  if (points.length < 2) return;
  const legs = points.length - 1;
  const path = points.flatMap((transform, i): Keyframe[] => [
    ...(i > 0 ? [{ transform, opacity: 1, offset: (i - 0.2) / legs }] : []),
    { transform, opacity: i < legs ? 1 : 0, offset: i / legs, easing: "ease-in-out" },
  ]);
  const flight = document.body.appendChild(document.createElement("div"));
  flight.className = "flight";
  render(<ChipStack amount={amount} owner={owner} />, flight);
  flight.animate(path, { duration: legs * legMs * pace.peek(), delay: delayMs * pace.peek() }).onfinish = () => {
    render(null, flight);
    flight.remove();
  };
}

/** From the control that placed them, which is named by its first key, to their circle. */
export function flyBet(amount: number, owner: Look, key: string | undefined, to: Target): void {
  if (pace.peek() === 0) return;
  const control = document.querySelector(`.dock [aria-keyshortcuts~="${key}"]`) ?? document.querySelector(".dock");
  // The control may be gone once the tap has been drawn, and the circle may only then have come.
  const start = through(control);
  afterPaint(() =>
    inOwnFrame(flyBet, () => {
      const end = through(landingOf(to) ?? landingOf({ ...to, place: "bet" }));
      fly(amount, owner, [...start, ...end], BET_MS);
    }),
  );
}

/** The dealer takes a seat's lost chips first, and then pays its winnings, which go on to the player's balance. */
export function flyPayout({ seat, owner, won, lost, mine }: Payout): void {
  if (pace.peek() === 0 || document.hidden) return;
  inOwnFrame(seat, () => {
    const dealer = through(document.querySelector(".dealer"));
    const spot = through(landingOf({ seat, place: "bet" }));
    const balance = mine ? through(document.querySelector(".balance")) : [];
    if (spot.length === 0) return;
    if (lost > 0) fly(lost, owner, [...spot, ...dealer], PAY_MS);
    if (won > 0) fly(won, owner, [...dealer, ...spot, ...balance], PAY_MS, PAY_MS / 2);
  });
}
