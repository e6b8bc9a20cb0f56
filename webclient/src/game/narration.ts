import { FULL_SHOE } from "../fair/deck";
import type { Purpose } from "../study/sandbox";
import { text } from "../text";
import type { Rules } from "../wire.gen";
import type { Choice } from "./moves";
import type { View } from "./pacer";
import { actingSpots, emptyScene, type Hand, handAt, type Scene, spotAt } from "./scene";
import { netOf, seatAt, seatsIn } from "./seats";
import { isMyTurn, statusOf } from "./status";

/** A view in which the player has nothing to wait for, with the hand that their buttons stand for. */
export interface Sight {
  view: View;
  choice?: Choice;
  /** A replay has neither a balance nor a next bet to speak of. */
  replay?: Pick<Purpose, "cardsOnly">;
}

/** What a screen reader is told between two sights: the cards that are new, then what is asked. */
export function narrate(before: Sight | undefined, now: Sight, rules: Rules): string {
  const { state, scene } = now.view;
  const old = before?.view.scene.round === scene.round ? before.view.scene : emptyScene(0);
  const lines = changedHands(old, now.view);
  if (scene.dealer.cards.length !== old.dealer.cards.length) lines.push(text.spoken.dealer(scene.dealer));
  const mine = scene.result && !old.result ? seatsIn(scene.result, state.you.player) : [];
  if (scene.result && mine.length > 0) {
    lines.push(...mine.flatMap((seat) => seat.hands.map((hand) => text.spoken.outcome(seat.seat, hand.outcome))));
    if (!now.replay?.cardsOnly) lines.push(text.receipt.headline(netOf(scene.result, mine)));
    if (!now.replay) lines.push(text.balanceOf(state.you.balance));
  }
  if (state.gone === FULL_SHOE && before && before.view.state.gone !== FULL_SHOE) lines.push(text.shoe.spoken);
  return [...lines, ...prompt(before, now, rules)].map((line) => (line.endsWith("?") ? line : `${line}.`)).join(" ");
}

function prompt(before: Sight | undefined, { view, choice, replay }: Sight, rules: Rules): string[] {
  if (replay && view.scene.result) return [];
  const asked = choice?.decision !== undefined && handAt(view.scene, choice);
  if (asked) return choice.decision === before?.choice?.decision ? [] : [text.spoken.yourTurn(choice.seat, asked)];
  // The list of those who are still deciding is told once, and not again as each leaves it.
  const waits = (seen: View): boolean =>
    seen.play === "at_once" && actingSpots(seen.scene).length > 0 && !isMyTurn(seen);
  const status = statusOf(view, rules);
  return before && (statusOf(before.view, rules) === status || (waits(before.view) && waits(view))) ? [] : [status];
}

function changedHands(old: Scene, { state, scene, play }: View): string[] {
  const own = scene.spots.filter(({ player }) => player === state.you.player);
  // Where all play at once, the neighbours' cards would talk over the player's own.
  const told = play === "at_once" && own.length > 0 ? own : scene.spots;
  const atRest = (hand: Hand | undefined): string | undefined =>
    hand?.total === undefined || hand.flightMs ? undefined : hand.cards.join();
  return told.flatMap(({ seat, player, hands }) =>
    hands
      .filter((hand, i) => atRest(hand) && atRest(hand) !== atRest(spotAt(old, seat)?.hands[i]))
      .map((hand) =>
        player === state.you.player
          ? text.spoken.myHand(seat, hand)
          : text.spoken.otherHand(seatAt(state, seat)?.name ?? text.seat(seat), hand),
      ),
  );
}
