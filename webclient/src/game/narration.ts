import { text } from "../text";
import type { Rules } from "../wire.gen";
import type { View } from "./pacer";
import { emptyScene, handAt, type Scene } from "./scene";
import { netOf, seatAt, seatsIn } from "./seats";
import { statusOf } from "./status";

/** What a screen reader is told when a state has landed: the cards that are new, then what is asked. */
export function narrate(before: View | undefined, now: View, rules: Rules): string {
  const { state, scene } = now;
  const old = before?.scene.round === scene.round ? before.scene : emptyScene(0);
  const lines = changedHands(old, now);
  if (scene.dealer.cards.length !== old.dealer.cards.length) lines.push(text.spoken.dealer(scene.dealer));
  const mine = scene.result && !old.result ? seatsIn(scene.result, state.you.player) : [];
  if (scene.result && mine.length > 0) {
    lines.push(...mine.flatMap((seat) => seat.hands.map((hand) => text.spoken.outcome(seat.seat, hand.outcome))));
    lines.push(text.receipt.headline(netOf(scene.result, mine)), text.balanceOf(state.you.balance));
  }
  const asked = state.you.moves && state.turn && handAt(scene, state.turn);
  if (asked && state.turn && state.turn.decision !== before?.state.turn?.decision) {
    lines.push(text.spoken.yourTurn(state.turn.seat, asked));
  } else if (!before || statusOf(before, rules) !== statusOf(now, rules)) {
    lines.push(statusOf(now, rules));
  }
  return lines.map((line) => `${line}.`).join(" ");
}

function changedHands(old: Scene, { state, scene }: View): string[] {
  return scene.spots.flatMap(({ seat, player, hands }) =>
    hands
      .filter((hand, i) => hand.cards.join() !== handAt(old, { seat, hand: i })?.cards.join())
      .map((hand) =>
        player === state.you.player
          ? text.spoken.myHand(seat, hand)
          : text.spoken.otherHand(seatAt(state, seat)?.name ?? text.seat(seat), hand),
      ),
  );
}
