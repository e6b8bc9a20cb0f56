import { type Signal, useSignal } from "@preact/signals";
import type { Ruling } from "../net/api";
import { text } from "../text";
import type { Pace } from "../wire.gen";

export type House = Record<string, string>;

/** What a party gets unless it asks for something else. The server's own defaults are in turn, with no side bets. */
export const AT_ONCE: House = { play: "at_once" };
export const SPEED_TABLE: House = { ...AT_ONCE, side_bets: "true" };

export const FEWEST_DECKS_AT_ONCE = 4;

/** What a form knows of the rules that are wanted. */
export interface RulesChoice {
  rules: Signal<string>;
  /** Each rule set keeps its own changes, so that a tap on the other one is that set exactly. */
  houses: Signal<Record<string, House>>;
  /** The pace that was asked for. It gives way while there are too few decks, and comes back with them. */
  play: Signal<Pace>;
  sideBets: Signal<boolean>;
  tooFewDecks: boolean;
  chosen(): Ruling;
}

/** Every rule set starts with the house rules that are known. */
export function useRulesChoice(initial: string, { play: pace, side_bets, ...known }: House): RulesChoice {
  const rules = useSignal(initial);
  const houses = useSignal(Object.fromEntries(Object.keys(text.ruleSets).map((name) => [name, known])));
  const play = useSignal<Pace>(pace === "at_once" ? pace : "in_turn");
  const sideBets = useSignal(side_bets === "true");
  const house = houses.value[rules.value];
  const tooFewDecks = Number(house?.decks) < FEWEST_DECKS_AT_ONCE;
  const chosen = (): Ruling => ({
    rules: rules.value,
    house: {
      ...house,
      ...(play.value === "at_once" && !tooFewDecks && AT_ONCE),
      ...(sideBets.value && { side_bets: "true" }),
    },
  });
  return { rules, houses, play, sideBets, tooFewDecks, chosen };
}
