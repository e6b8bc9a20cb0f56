import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Deal } from "../study/deal";
import { SandboxTable } from "../study/sandbox-table";
import { text } from "../text";
import { Guide } from "./guide";
import { endOffer } from "./offer";
import { Pictures } from "./pictures";

/**
 * This seed deals a 6 and a 3 against a 7 with a 3 under it, and then a king and an 8.
 * So one hit and a stand win, and nothing else does.
 */
const GUIDED_HAND: Deal = {
  rules: "classic",
  seed: "f4bd7b554f3d0a8cf553073309b740ad",
  bets: [10],
  seats: [3],
  mine: [3],
};

/** The first minute: three pictures, then a hand for no chips. */
export function LearnPage(): JSX.Element {
  const tries = useSignal(0);
  const again = (): void => {
    endOffer();
    tries.value++;
  };
  if (tries.value === 0) return <Pictures done={again} />;
  return (
    <SandboxTable
      key={tries.value}
      deal={GUIDED_HAND}
      title={() => text.lesson.hand}
      controls={Guide}
      again={again}
      cardsOnly
    />
  );
}
