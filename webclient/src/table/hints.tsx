import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { handAt } from "../game/scene";
import type { Session } from "../game/session";
import { coachOn, hintsSeen } from "../settings";
import { text } from "../text";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";

type Topic = keyof typeof text.hints.topics;

/** What a newcomer might not know of the decision at hand. The rarest comes first, as the others soon come again. */
function topicsOf({ view }: Session): Topic[] {
  const { state, scene, movingMs } = view;
  const { moves, insurance } = state.you;
  const shown: [Topic, unknown][] = [
    ["insurance", insurance],
    ["split", moves?.split.allowed],
    ["soft", moves && state.turn && handAt(scene, state.turn)?.soft],
    ["double", moves?.double.allowed],
  ];
  return movingMs > 0 ? [] : shown.filter(([, present]) => present).map(([topic]) => topic);
}

/** The first of these topics that is new to the player. It is chosen once a moment, since that marks it as seen. */
function useNewTopic(present: Topic[], moment: string): Topic | undefined {
  const topics = coachOn.value ? present : [];
  const topic = useMemo(() => topics.find((one) => !hintsSeen.peek().includes(one)), [`${topics}/${moment}`]);
  useEffect(() => {
    if (topic) hintsSeen.value = `${hintsSeen.value} ${topic}`.trim();
  }, [topic]);
  return topic;
}

/** Explains one new topic beside the buttons, while that decision lasts. Closing it brings the next. */
export function Hints({ session }: { session: Session }): JSX.Element {
  const [closed, setClosed] = useState(0);
  const topic = useNewTopic(topicsOf(session), `${session.view.state.turn?.decision}/${closed}`);
  const acesLow = topic === "double" && session.table.rule_values.doubled_aces_low;
  return (
    <div class="hints" role="status">
      {topic && (
        <aside class="hint">
          <p>
            <b>{text.hints.topics[topic][0]}</b> {text.hints.topics[topic][1]} {acesLow && text.hints.acesLow}
          </p>
          <Button class="icon-button" label={text.hints.close} onPress={() => setClosed(closed + 1)}>
            <Icon name="close" />
          </Button>
        </aside>
      )}
    </div>
  );
}

/** Stands under the replay link of a player's first settlement. */
export function ReplayHint({ round }: { round: number }): JSX.Element | null {
  if (!useNewTopic(["replay"], String(round))) return null;
  const [lead, rest] = text.hints.topics.replay;
  return (
    <p class="hint">
      <b>{lead}</b> {rest}
    </p>
  );
}
