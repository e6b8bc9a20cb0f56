import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { type Ruling, rulingQuery, strategyFor } from "../net/api";
import { text } from "../text";
import { Choice, Select, Toggle } from "../ui/fields";
import { useLoaded } from "../ui/loaded";
import { Pending } from "../ui/pending";
import type { Rules } from "../wire.gen";

type House = Record<string, string>;

const LIMITS = [10, 20, 50, 100, 200, 500, 1000, 2000, 5000].map(String);
const CHOICES = {
  decks: [..."12345678"],
  blackjack_pays: ["3:2", "6:5"],
  max_hands: [..."234"],
  peek: ["ace_ten", "ace", "none"],
  min_bet: LIMITS,
  max_bet: LIMITS,
};
const SWITCHES = ["hit_soft_17", "double_after_split", "surrender", "jackpot"] as const;

export interface RulesChoice {
  rules: Signal<string>;
  /** Each rule set keeps its own changes, so that a tap on the other one is that set exactly. */
  houses: Signal<Record<string, House>>;
  chosen(): Ruling;
}

/** Every rule set starts with the house rules that are known. */
export function useRulesChoice(initial: string, known: House = {}): RulesChoice {
  const rules = useSignal(initial);
  const houses = useSignal(Object.fromEntries(Object.keys(text.ruleSets).map((name) => [name, known])));
  return { rules, houses, chosen: () => ({ rules: rules.value, house: houses.value[rules.value] }) };
}

interface RulesProps {
  choice: RulesChoice;
  withJackpot: boolean;
  unfolded?: boolean;
}

/** The two named rule sets, with the house rules folded away beneath them. */
export function RulesFields({ choice, withJackpot, unfolded }: RulesProps): JSX.Element {
  const ruling = choice.chosen();
  const { house = {} } = ruling;
  const named = useLoaded(() => strategyFor({ rules: ruling.rules }), ruling.rules);
  const query = String(rulingQuery(ruling));
  const { value: solved, trouble, retry } = useLoaded(async () => ({ query, ...(await strategyFor(ruling)) }), query);
  const ruleSets = Object.entries(text.ruleSets).map(([value, set]) => ({
    value,
    label: set.name,
    hint: withJackpot ? set.blurb : undefined,
  }));
  const retryBoth = (): void => {
    named.retry();
    retry();
  };
  const change = (changed: House): void => {
    choice.houses.value = { ...choice.houses.value, [ruling.rules]: changed };
  };
  return (
    <>
      <Choice legend={text.newTable.rules} chosen={choice.rules} options={ruleSets} />
      <details class="house" open={unfolded}>
        <summary>{text.house.title + text.house.changed(Object.keys(house).length)}</summary>
        {named.value ? (
          <HouseFields base={named.value.rule_values} house={house} withJackpot={withJackpot} onChange={change} />
        ) : (
          <Pending trouble={named.trouble} retry={retryBoth} />
        )}
      </details>
      <p class="edge" role="status">
        {solved?.query === query
          ? text.house.edge(solved.edge_percent, withJackpot && solved.rule_values.jackpot)
          : (trouble ?? text.house.solving)}
      </p>
    </>
  );
}

interface HouseProps {
  base: Rules;
  house: House;
  withJackpot: boolean;
  onChange: (house: House) => void;
}

function HouseFields({ base, house, withJackpot, onChange }: HouseProps): JSX.Element {
  const read = (key: keyof Rules): string => house[key] ?? String(base[key]);
  const set = (key: keyof Rules, value: string): void => {
    const next = { ...house, [key]: value };
    // One limit pushes the other along.
    if (key === "min_bet" && Number(value) > Number(read("max_bet"))) next.max_bet = value;
    if (key === "max_bet" && Number(value) < Number(read("min_bet"))) next.min_bet = value;
    onChange(
      Object.fromEntries(Object.entries(next).filter(([name, held]) => held !== String(base[name as keyof Rules]))),
    );
  };
  return (
    <div>
      {(Object.keys(CHOICES) as (keyof typeof CHOICES)[]).map((key) => (
        <Select
          key={key}
          label={text.house.keys[key]}
          value={read(key)}
          options={CHOICES[key].map((value) => ({ value, label: text.house.values[value] ?? value }))}
          onChange={(value) => set(key, value)}
        />
      ))}
      {SWITCHES.filter((key) => withJackpot || key !== "jackpot").map((key) => (
        <Toggle
          key={key}
          label={text.house.keys[key]}
          on={read(key) === "true"}
          onChange={(on) => set(key, String(on))}
        />
      ))}
    </div>
  );
}
