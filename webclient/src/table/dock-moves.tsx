import type { JSX } from "preact";
import type { Choice, Move } from "../game/moves";
import type { View } from "../game/pacer";
import type { Session } from "../game/session";
import { text } from "../text";
import { among } from "../text/names";
import { lettersIn } from "../text/width";
import { Button } from "../ui/button";
import { classes } from "../ui/classes";
import { Icon } from "../ui/icon";
import { KEYS } from "../ui/keys";
import type { Rules } from "../wire.gen";
import { Controls } from "./controls";

const ALWAYS_SHOWN: Move[] = ["double", "split", "hit", "stand"];

/** Why a move is greyed, if it is. */
function reasonAgainst(
  move: Move,
  choice: Choice | undefined,
  { state, scene, movingMs, play }: View,
): string | undefined {
  if (choice) {
    const reason = choice.moves[move]?.reason;
    return move === "surrender" && reason === "not_two_cards" ? "not_first_move" : reason;
  }
  if (!scene.spots.some((spot) => spot.player === state.you.player)) return "next_round";
  if (movingMs > 0 && scene.dealer.total === undefined) return "dealing";
  if (play === "in_turn") return "not_your_turn";
  return state.phase === "insurance" ? "soon" : "played";
}

export function MoveControls({ session }: { session: Session }): JSX.Element {
  const shown: Move[] = session.table.rule_values.surrender ? ["surrender", ...ALWAYS_SHOWN] : ALWAYS_SHOWN;
  return (
    <Controls class={classes("move-controls", awaitsTurn(session.moves.choice(session.view)) && "waiting")}>
      {shown.map((move) => (
        <MoveButton key={move} session={session} move={move} />
      ))}
    </Controls>
  );
}

function reasonTold(reason: string, rules: Rules): string {
  const [min = "", max = ""] = rules.double_on.split("-");
  if (reason === "no_double_on_total") return text.reasonTotals({ min, max });
  return among(text.reasons, reason) ?? text.reasonOther;
}

function awaitsTurn(choice: Choice | undefined): boolean {
  return choice !== undefined && choice.decision === undefined;
}

export function MoveButton({ session, move }: { session: Session; move: Move }): JSX.Element {
  const { view, moves } = session;
  const choice = moves.choice(view);
  // Until a move's card has landed, the player does not know the hand that they would be playing.
  const unseen = view.movingMs > 0 && !awaitsTurn(choice);
  const reason = reasonAgainst(move, choice, view);
  const queued = moves.intent.value?.move === move;
  return (
    <Button
      class={`button move ${move}`}
      keys={KEYS[move]}
      subject={choice && `${choice.seat} ${choice.hand}`}
      off={reason !== undefined}
      busy={session.locked || unseen}
      pressed={queued || undefined}
      onPress={() => (queued ? moves.cancel() : session.move(move))}
    >
      <span style={{ "--letters": lettersIn(text.moves[move]) }}>
        <Icon name={move} />
        {text.moves[move]}
      </span>{" "}
      {reason && <small>{reasonTold(reason, session.table.rule_values)}</small>}
    </Button>
  );
}
