import type { JSX } from "preact";
import { handToPlay, type Move } from "../game/moves";
import type { View } from "../game/pacer";
import type { Session } from "../game/session";
import { text } from "../text";
import { Button } from "../ui/button";
import { classes } from "../ui/classes";
import { KEYS } from "../ui/keys";

const ALWAYS_SHOWN: Move[] = ["double", "split", "hit", "stand"];

/** Why a move takes no tap, if it takes none. */
function reasonAgainst(move: Move, view: View): string | undefined {
  const { state, scene, movingMs } = view;
  if (!handToPlay(view))
    return scene.spots.some((spot) => spot.player === state.you.player) ? "not_your_turn" : "next_round";
  // What is allowed on a hand would tell of its card that is still in the air.
  const arriving = movingMs > 0 && (!scene.focus || scene.focus.seat === handToPlay(view)?.seat);
  return arriving ? undefined : (state.you.moves ?? state.you.upcoming?.moves)?.[move]?.reason;
}

export function MoveControls({ session }: { session: Session }): JSX.Element {
  const { view, moves } = session;
  const shown: Move[] = session.table.rule_values.surrender ? ["surrender", ...ALWAYS_SHOWN] : ALWAYS_SHOWN;
  const waiting = !view.state.you.moves;
  return (
    <div class={classes("controls move-controls", waiting && "waiting")}>
      {shown.map((move) => {
        const reason = reasonAgainst(move, view);
        const queued = moves.intent.value?.move === move;
        return (
          <Button
            key={move}
            class={`button move ${move}`}
            keys={KEYS[move]}
            off={reason !== undefined}
            busy={session.locked}
            pressed={queued || undefined}
            onPress={() => (queued ? moves.cancel() : session.move(move))}
          >
            {text.moves[move]} {reason && <small>{text.reason(reason)}</small>}
          </Button>
        );
      })}
    </div>
  );
}
