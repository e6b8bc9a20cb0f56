import type { Ruling } from "../net/api";

export type House = Record<string, string>;

/** What a party gets unless it asks for something else. The server's own defaults are in turn, with no side bets. */
export const SPEED_TABLE: House = { play: "at_once", side_bets: "true" };

export const PRESETS = {
  speed: { rules: "classic", house: { ...SPEED_TABLE, jackpot: "true" } },
  jackpot: { rules: "jackpot" },
  classic: { rules: "classic" },
  vegas: { rules: "classic", house: { hit_soft_17: "true", max_hands: "4", resplit_aces: "true", surrender: "true" } },
  european: { rules: "classic", house: { double_on: "9-11", max_hands: "2", peek: "none" } },
  counter: { rules: "classic", house: { cut: "75", surrender: "true" } },
} as const satisfies Record<string, Ruling>;

/** A tournament has no pot. One side bet at 100 to 1 can decide a stage, so it has those only when asked. */
export const TOURNAMENT_PRESETS = { ...PRESETS, speed: { rules: "classic", house: { play: "at_once" } } } as const;
