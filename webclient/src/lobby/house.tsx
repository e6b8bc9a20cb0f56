import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { rulingQuery, strategyFor } from "../net/api";
import { text } from "../text/later";
import { Choice, Select, setTo, Toggle } from "../ui/fields";
import { useLoaded } from "../ui/loaded";
import { Pending } from "../ui/pending";
import type { Pace, Rules } from "../wire.gen";
import { FEWEST_DECKS_AT_ONCE, type House, type RulesChoice } from "./rules-choice";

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

interface RulesProps {
  choice: RulesChoice;
  withJackpot: boolean;
  unfolded?: boolean;
}

/** The two named rule sets, the pace and the side bets, with the house rules folded away beneath them. */
export function RulesFields({ choice, withJackpot, unfolded }: RulesProps): JSX.Element {
  const house = choice.houses.value[choice.rules.value] ?? {};
  // Neither the pace nor the side bets change the edge of the main bet.
  const ruling = { rules: choice.rules.value, house };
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
      <PaceField choice={choice} />
      <Toggle
        label={text.house.sideBets}
        hint={text.house.sideBetsHint}
        on={choice.sideBets.value}
        onChange={setTo(choice.sideBets)}
      />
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

function PaceField({ choice: { play, tooFewDecks } }: { choice: RulesChoice }): JSX.Element {
  const { pace } = text.house;
  const inTurn = useSignal<Pace>("in_turn");
  const atOnce = tooFewDecks ? { hint: pace.needsDecks(FEWEST_DECKS_AT_ONCE), disabled: true } : {};
  return (
    <Choice
      legend={pace.legend}
      chosen={tooFewDecks ? inTurn : play}
      options={[
        { value: "at_once", ...pace.at_once, ...atOnce },
        { value: "in_turn", ...pace.in_turn },
      ]}
    />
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
