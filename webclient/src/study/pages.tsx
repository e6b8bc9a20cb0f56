import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { text } from "../text";
import { useLoaded } from "../ui/loaded";
import { Waiting } from "../ui/waiting";
import type { Verdict } from "../wire.gen";
import { Comparison } from "./comparison";
import { dealIn, rulingIn } from "./link-reading";
import { practiceDeal } from "./practice";
import { SandboxTable } from "./sandbox-table";
import { type Score, scored } from "./score";

export function ReplayPage({ query }: { query: string }): JSX.Element {
  const tries = useSignal(0);
  return (
    <SandboxTable
      key={tries.value}
      deal={dealIn(query)}
      title={() => text.replay.title}
      ending={Comparison}
      again={() => tries.value++}
    />
  );
}

export function PracticePage({ query }: { query: string }): JSX.Element {
  const next = useSignal<{ score: Score; first?: boolean }>({ score: { right: 0, hands: 0 }, first: true });
  const { score, first = false } = next.value;
  const {
    value: hand,
    trouble,
    retry,
  } = useLoaded(
    async () => ({ deal: await practiceDeal(first, query ? rulingIn(query) : undefined), score }),
    next.value,
  );
  if (hand) {
    const again = (verdict?: Verdict): void => {
      next.value = { score: scored(hand.score, verdict) };
    };
    return (
      <SandboxTable
        key={hand.deal.seed}
        deal={hand.deal}
        title={() => text.practice.title}
        ending={Comparison}
        practice={hand.score}
        again={again}
      />
    );
  }
  return <Waiting title={text.practice.title} trouble={trouble} retry={retry} />;
}
