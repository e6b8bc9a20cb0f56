import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { handAt } from "../game/scene";
import type { Session } from "../game/session";
import { coachOn, hintsSeen } from "../settings";
import { text } from "../text";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";

type Topic = keyof typeof text.hints.topics;

/** What is on the table now that a newcomer might not know. */
function topicsOf({ view, receipt }: Session): Topic[] {
  const { state, scene, movingMs } = view;
  const { moves, insurance } = state.you;
  const shown: Record<Topic, unknown> = {
    soft: moves && state.turn && handAt(scene, state.turn)?.soft,
    double: moves?.double.allowed,
    split: moves?.split.allowed,
    insurance,
    replay: receipt.slip.value,
  };
  return movingMs > 0 ? [] : (Object.keys(shown) as Topic[]).filter((topic) => shown[topic]);
}

/** Explains each topic the first time it appears, for as long as that decision lasts. */
export function Hints({ session }: { session: Session }): JSX.Element {
  const topics = coachOn.value ? topicsOf(session) : [];
  const moment = `${topics}/${session.view.state.turn?.decision}`;
  const [closed, close] = useState("");
  // Chosen once a moment, since showing a hint marks it as seen.
  const fresh = useMemo(() => topics.filter((topic) => !hintsSeen.peek().includes(topic)), [moment]);
  useEffect(() => {
    if (fresh.length > 0) hintsSeen.value = [hintsSeen.value, ...fresh].join(" ").trim();
  }, [fresh]);
  return (
    <div class="hints" role="status">
      {fresh.length > 0 && closed !== moment && (
        <aside>
          <div>
            {fresh.map((topic) => (
              <p key={topic}>
                <b>{text.hints.topics[topic][0]}</b> {text.hints.topics[topic][1]}
              </p>
            ))}
          </div>
          <Button class="icon-button" label={text.hints.close} onPress={() => close(moment)}>
            <Icon name="close" />
          </Button>
        </aside>
      )}
    </div>
  );
}
