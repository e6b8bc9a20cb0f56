import { text } from "../text";
import type { Look, Result, Seat } from "../wire.gen";
import type { View } from "./pacer";
import type { Spot } from "./scene";
import { netOf, seatsIn, stakesOn, sum } from "./seats";

/** The wins in a row that make a streak. */
export const STREAK = 3;

/** How much is made of a feat, from least to most. */
const GRADES = ["small", "good", "great", "jackpot"] as const;
export type Grade = (typeof GRADES)[number];

const GOOD_RATE = 10;
const GREAT_RATE = 25;
const GREAT_STREAK = 6;

/** Something on the felt that deserves a moment. */
export interface Feat {
  /** Tells it from the round's other feats. */
  id: string;
  kind: "blackjack" | "hit" | "streak" | "jackpot";
  grade: Grade;
  player: string;
  title: string;
  chips?: number;
}

/** The chips that pass between a seat and the dealer. */
export interface Payout {
  seat: number;
  owner: Look | undefined;
  mine: boolean;
  won: number;
  lost: number;
}

function dealtFeats({ seat, player, hands, sideBets }: Spot): Feat[] {
  const feats = sideBets.flatMap(({ kind, stake, hit, wins = 0 }): Feat[] => {
    const grade = wins >= stake * GREAT_RATE ? "great" : wins >= stake * GOOD_RATE ? "good" : "small";
    return hit ? [{ id: `${seat} ${kind}`, kind: "hit", grade, player, title: text.sideHits[hit], chips: wins }] : [];
  });
  if (hands[0]?.blackjack)
    feats.push({ id: `${seat} blackjack`, kind: "blackjack", grade: "good", player, title: text.outcomes.blackjack });
  return feats;
}

function settledFeats(result: Result, seats: Seat[]): Feat[] {
  const jackpots = result.seats
    .filter(({ jackpot }) => jackpot)
    .map(({ seat, player, jackpot_chips: chips = 0 }): Feat => {
      return { id: `${seat} jackpot`, kind: "jackpot", grade: "jackpot", player, title: text.jackpot.name, chips };
    });
  // A push keeps a streak, but adds nothing to cheer.
  const streaks = [...new Map(seats.map(({ player, streak = 0 }) => [player, streak]))]
    .filter(([player, wins]) => wins >= STREAK && netOf(result, seatsIn(result, player)) > 0)
    .map(([player, wins]): Feat => {
      const grade = wins >= GREAT_STREAK ? "great" : "good";
      return { id: `${player} streak`, kind: "streak", grade, player, title: text.streak({ wins }) };
    });
  return [...jackpots, ...streaks];
}

/** All that a view has to cheer, the greatest first. It reads the scene, and so knows no card that has yet to land. */
export function featsIn({ scene, state }: View): Feat[] {
  return [...scene.spots.flatMap(dealtFeats), ...(scene.result ? settledFeats(scene.result, state.seats) : [])].sort(
    (a, b) => GRADES.indexOf(b.grade) - GRADES.indexOf(a.grade),
  );
}

/** One feat for each title, with the chips of all the seats that had it. */
export function summed(feats: Feat[]): Feat[] {
  const byTitle = new Map<string, Feat>();
  for (const feat of feats) {
    const first = byTitle.get(feat.title);
    byTitle.set(feat.title, first ? { ...first, chips: first.chips && first.chips + (feat.chips ?? 0) } : feat);
  }
  return [...byTitle.values()];
}

export function payoutsIn({ scene: { result }, state }: View): Payout[] {
  if (!result) return [];
  return result.seats.map(({ seat, player }) => {
    const nets = stakesOn(result, [{ seat }]).map(({ net }) => net);
    return {
      seat,
      owner: state.seats.find((taken) => taken.player === player),
      mine: player === state.you.player,
      won: sum(nets.map((net) => Math.max(0, net))),
      lost: sum(nets.map((net) => Math.max(0, -net))),
    };
  });
}
