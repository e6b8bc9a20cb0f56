import { live } from "../game/live";
import { myRecord, practiceHand, type Ruling } from "../net/api";
import type { Weakness } from "../wire.gen";
import { type Deal, standInBet } from "./deal";
import { TRICKY_CELLS } from "./tricky";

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

/** Unless the player has chosen rules, a weak spot is dealt under the rules in which they met it. */
export async function practiceDeal(first: boolean, chosen?: Ruling): Promise<Deal> {
  const { weaknesses } = await myRecord();
  const weak = first ? weaknesses[0] : pickWeakness(weaknesses);
  const table = weak ?? live.peek()?.connection.table.peek() ?? weaknesses[0];
  const ruling = chosen ?? { rules: table?.rules ?? "jackpot", house: table?.house };
  const cell = weak?.cell ?? TRICKY_CELLS[Math.floor(Math.random() * TRICKY_CELLS.length)] ?? "";
  const { seed, all_in: allIn } = await practiceHand(ruling, cell);
  const bets = [standInBet(ruling.house)];
  return { ...ruling, seed, bets, seats: [MIDDLE_SEAT], mine: [MIDDLE_SEAT], funds: allIn ? [0] : undefined };
}
