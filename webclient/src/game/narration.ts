import { FULL_SHOE } from "../fair/deck";
import type { Purpose } from "../study/sandbox";
import { text } from "../text";
import { format } from "../text/format";
import { cardName } from "../text/names";
import type { Rules } from "../wire.gen";
import type { Choice } from "./moves";
import type { View } from "./pacer";
import { actingSpots, emptyScene, type Hand, handAt, type Scene, spotAt } from "./scene";
import { netOf, seatsIn } from "./seats";
import { isMyTurn, nameAt, statusOf } from "./status";
import { headlineFor } from "./wording";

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
  if (scene.dealer.cards.length !== old.dealer.cards.length)
    lines.push(text.spoken.dealer({ cards: spokenCards(scene.dealer), total: scene.dealer.total ?? 0 }));
  const mine = scene.result && !old.result ? seatsIn(scene.result, state.you.player) : [];
  if (scene.result && mine.length > 0) {
    for (const { seat, hands } of mine)
      for (const { outcome } of hands)
        lines.push(text.spoken.outcome({ seat: seat + 1, outcome: text.outcomes[outcome] }));
    if (!now.replay?.cardsOnly) lines.push(headlineFor(netOf(scene.result, mine)));
    if (!now.replay) lines.push(text.balanceOf({ chips: state.you.balance }));
  }
  if (state.gone === FULL_SHOE && before && before.view.state.gone !== FULL_SHOE) lines.push(text.shoe.spoken);
  return [...lines, ...prompt(before, now, rules)].map(asSentence).join(" ");
}

/** A voice pauses only at a stop. */
function asSentence(words: string): string {
  return /\p{Sentence_Terminal}$/u.test(words) ? words : text.spoken.sentence({ words });
}

function spokenCards({ cards }: { cards: string[] }): string {
  return format.series(...cards.map(cardName));
}

function spokenTotal({ total = 0, soft, blackjack }: Hand): { hand: string; total: number; low: number } {
  return { hand: blackjack ? "blackjack" : total > 21 ? "bust" : soft ? "soft" : "hard", total, low: total - 10 };
}

function prompt(before: Sight | undefined, { view, choice, replay }: Sight, rules: Rules): string[] {
  if (replay && view.scene.result) return [];
  const asked = choice?.decision !== undefined && handAt(view.scene, choice);
  if (asked)
    return choice.decision === before?.choice?.decision
      ? []
      : [text.spoken.yourTurn({ seat: choice.seat + 1, ...spokenTotal(asked) })];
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
          ? text.spoken.myHand({ seat: seat + 1, cards: spokenCards(hand), ...spokenTotal(hand) })
          : text.spoken.otherHand({ name: nameAt(state, seat), ...spokenTotal(hand) }),
      ),
  );
}
