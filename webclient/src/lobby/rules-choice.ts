import { type Signal, useSignal } from "@preact/signals";
import type { Ruling } from "../net/api";
import type { House } from "./presets";

export const FEWEST_DECKS_AT_ONCE = 4;

/** What a form knows of the rules that are wanted. */
export interface RulesChoice {
  /** As asked for. Playing at once gives way while the shoe cannot serve it, and comes back when it can. */
  wanted: Signal<Ruling>;
  /** The house rules that every preset gets too. */
  known: House;
  /** What keeps the table from playing at once. */
  inTurnFor?: "decks" | "cut";
  chosen(): Ruling;
}

export function useRulesChoice(initial: Ruling, known: House = {}): RulesChoice {
  const wanted = useSignal<Ruling>({ rules: initial.rules, house: { ...initial.house, ...known } });
  const { rules, house: { play, ...rest } = {} } = wanted.value;
  const inTurnFor = Number(rest.decks) < FEWEST_DECKS_AT_ONCE ? "decks" : Number(rest.cut) > 0 ? "cut" : undefined;
  return { wanted, known, inTurnFor, chosen: () => ({ rules, house: play && !inTurnFor ? { ...rest, play } : rest }) };
}

export function sameRules(a: Ruling, b: Ruling): boolean {
  const inOrder = ({ house = {} }: Ruling): string => String(Object.entries(house).sort());
  return a.rules === b.rules && inOrder(a) === inOrder(b);
}
