import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Session } from "../game/session";
import { coachOn, hintsSeen } from "../settings";
import { text } from "../text";

const IN_SIGHT = 0.9;

type Topic = keyof typeof text.hints.topics;

/** Those of a round's topics that are new to the player. They are chosen once, and stay though they are then seen. */
function useNewTopics(met: Topic[], round: number): Topic[] {
  const on = coachOn.value;
  return useMemo(() => met.filter((topic) => on && !hintsSeen.peek().includes(topic)), [round, on]);
}

/** A hint counts as seen once it is in sight, and not while it lies below the card's fold. */
function Hint({ topic, class: look, more }: { topic: Topic; class: string; more?: string | false }): JSX.Element {
  const self = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    const sight = new IntersectionObserver(
      (changes) => {
        if (changes.some(({ intersectionRatio }) => intersectionRatio >= IN_SIGHT) && !hintsSeen.value.includes(topic))
          hintsSeen.value = `${hintsSeen.value} ${topic}`.trim();
      },
      { threshold: IN_SIGHT },
    );
    if (self.current) sight.observe(self.current);
    return () => sight.disconnect();
  }, [topic]);

  return (
    <p ref={self} class={look}>
      {text.hints.topics[topic]()} {more}
    </p>
  );
}

/** Explains what a newcomer might not have known in the round that has just ended. */
export function useMoveHints({ lessons, table }: Session, round: number): JSX.Element[] {
  const acesLow = table.rule_values.doubled_aces_low && text.hints.acesLow;
  return useNewTopics(table.tournament ? [] : lessons.of(round), round).map((topic) => (
    <Hint key={topic} topic={topic} class="hint" more={topic === "double" && acesLow} />
  ));
}

/** Stands under the replay link of a player's first settlement. */
export function ReplayHint({ round }: { round: number }): JSX.Element | null {
  const [topic] = useNewTopics(["replay"], round);
  return topic ? <Hint topic={topic} class="hint pointing" /> : null;
}
