import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { live } from "../game/live";
import { myRecord, practiceHand, type Ruling } from "../net/api";
import { text } from "../text";
import { useLoaded } from "../ui/loaded";
import type { Verdict, Weakness } from "../wire.gen";
import { Comparison } from "./comparison";
import { type Deal, standInBet } from "./deal";
import { dealIn, rulingIn } from "./link";
import { SandboxTable } from "./sandbox-table";
import { type Score, scored } from "./score";
import { TRICKY_CELLS } from "./tricky";
import { Waiting } from "./waiting";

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

const WEAKEST = 10;
/** Each weakness takes this share of the hands, up to MOST_FROM_WEAKNESSES. */
const SHARE_PER_WEAKNESS = 0.5;
const MOST_FROM_WEAKNESSES = 0.9;
const MIDDLE_SEAT = 3;

function pickWeakness(all: Weakness[]): Weakness | undefined {
  const weakest = all.slice(0, WEAKEST);
  if (Math.random() >= Math.min(MOST_FROM_WEAKNESSES, SHARE_PER_WEAKNESS * weakest.length)) return undefined;
  // Squaring leans towards the most costly, which come first.
  return weakest[Math.floor(Math.random() ** 2 * weakest.length)];
}

/** Without rules that the player chose, a weak spot comes under those that they met it in. */
async function practiceDeal(first: boolean, chosen?: Ruling): Promise<Deal> {
  const { weaknesses } = await myRecord();
  const weak = first ? weaknesses[0] : pickWeakness(weaknesses);
  const table = weak ?? live.peek()?.connection.table.peek() ?? weaknesses[0];
  const ruling = chosen ?? { rules: table?.rules ?? "jackpot", house: table?.house };
  const cell = weak?.cell ?? TRICKY_CELLS[Math.floor(Math.random() * TRICKY_CELLS.length)] ?? "";
  const { seed, all_in: allIn } = await practiceHand(ruling, cell);
  const bets = [standInBet(ruling.house)];
  return { ...ruling, seed, bets, seats: [MIDDLE_SEAT], mine: [MIDDLE_SEAT], funds: allIn ? [0] : undefined };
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
