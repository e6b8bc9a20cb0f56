import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { live, stayAside } from "../game/live";
import { Session } from "../game/session";
import { myRecord, practiceHand } from "../net/api";
import { TablePage } from "../table/page";
import { text } from "../text";
import { useLoaded } from "../ui/loaded";
import type { Verdict, Weakness } from "../wire.gen";
import { type Deal, standInBet } from "./deal";
import { dealIn } from "./link";
import { type Purpose, Sandbox } from "./sandbox";
import { type Score, scored } from "./score";
import { Waiting } from "./waiting";

function SandboxTable({ deal, practice, again }: { deal: Deal } & Omit<Purpose, "active">): JSX.Element {
  // Another deal or another try is another component, by its key.
  const session = useMemo(
    () => new Session((listener) => new Sandbox(deal, { practice, again, active: stayAside }, listener)),
    [],
  );
  useEffect(() => () => session.close(), [session]);
  if (session.loaded) return <TablePage session={session} />;
  const { trouble, broken } = session.sandbox?.failure.value ?? {};
  if (broken) return <Waiting title={text.replay.broken} trouble={trouble} />;
  return (
    <Waiting
      title={(practice ? text.practice : text.replay).title}
      trouble={trouble}
      retry={() => session.sandbox?.open()}
    />
  );
}

export function ReplayPage({ query }: { query: string }): JSX.Element {
  const tries = useSignal(0);
  return <SandboxTable key={tries.value} deal={dealIn(query)} again={() => tries.value++} />;
}

/** Hands that most people get wrong, for a player with few mistakes of their own. */
const TRICKY_CELLS = [
  "hard 16|T",
  "hard 12|2",
  "hard 12|4",
  "hard 13|2",
  "hard 11|T",
  "hard 9|3",
  "soft 18|9",
  "soft 17|7",
  "pairs 9|7",
  "pairs 8|9",
  "pairs 5|6",
];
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

async function practiceDeal(first: boolean): Promise<Deal> {
  const { weaknesses } = await myRecord();
  const weak = first ? weaknesses[0] : pickWeakness(weaknesses);
  const table = weak ?? live.peek()?.connection.table.peek() ?? weaknesses[0];
  const ruling = { rules: table?.rules ?? "jackpot", house: table?.house };
  const cell = weak?.cell ?? TRICKY_CELLS[Math.floor(Math.random() * TRICKY_CELLS.length)] ?? "";
  const { seed, all_in: allIn } = await practiceHand(ruling, cell);
  const bets = [standInBet(table?.rule_values)];
  return { ...ruling, seed, bets, seats: [MIDDLE_SEAT], mine: [MIDDLE_SEAT], funds: allIn ? [0] : undefined };
}

export function PracticePage(): JSX.Element {
  const next = useSignal<{ score: Score; first?: boolean }>({ score: { right: 0, hands: 0 }, first: true });
  const { score, first = false } = next.value;
  const {
    value: hand,
    trouble,
    retry,
  } = useLoaded(async () => ({ deal: await practiceDeal(first), score }), next.value);
  if (hand) {
    const again = (verdict?: Verdict): void => {
      next.value = { score: scored(hand.score, verdict) };
    };
    return <SandboxTable key={hand.deal.seed} deal={hand.deal} practice={hand.score} again={again} />;
  }
  return <Waiting title={text.practice.title} trouble={trouble} retry={retry} />;
}
