import type { JSX } from "preact";
import type { Session } from "../game/session";
import { follow, route, wayBack } from "../router";
import { MoveButton } from "../table/dock-moves";
import { text } from "../text";
import { Button } from "../ui/button";
import { KEYS } from "../ui/keys";
import type { HandResult } from "../wire.gen";

/** The dealer stops here, so a player who has it need not risk more. */
const ENOUGH = 17;

function endingOf({ total, outcome }: HandResult, dealer: number): string {
  if (outcome === "bust") return text.lesson.bust({ total });
  return outcome === "win" ? text.lesson.won({ total, dealer }) : text.lesson.lost({ total, dealer });
}

/** The controls of the guided hand. It is the one place that advises a move, and it is no table. */
export function Guide({ session }: { session: Session }): JSX.Element {
  const { view, receipt, sandbox } = session;
  const result = receipt.slip.value?.result;
  const played = result?.seats[0]?.hands[0];
  if (result && played)
    return (
      <div class="guide">
        <p role="status">{endingOf(played, result.dealer.total ?? 0)}</p>
        <Button busy={session.locked} onPress={() => sandbox?.purpose.again()}>
          {text.replay.again}
        </Button>
        <a class="button primary" href={wayBack().href} aria-keyshortcuts={KEYS.go.join(" ")} onClick={follow}>
          {route.value.table || route.value.from ? wayBack().label : text.lesson.toLobby}
        </a>
      </div>
    );
  const total = view.movingMs === 0 ? view.scene.spots[0]?.hands[0]?.total : undefined;
  const advised = total === undefined ? undefined : total < ENOUGH ? "hit" : "stand";
  const dealerPlays = view.scene.dealer.cards.length > 1 ? text.lesson.dealerPlays : "";
  return (
    <div class={`guide advises-${advised ?? "nothing"}`}>
      <p role="status">{advised && total ? text.lesson.advice[advised]({ total }) : dealerPlays}</p>
      <MoveButton session={session} move="hit" />
      <MoveButton session={session} move="stand" />
    </div>
  );
}
