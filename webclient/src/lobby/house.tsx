import type { JSX } from "preact";
import { rulingName } from "../game/ruling";
import { rulingQuery, strategyFor } from "../net/api";
import { text } from "../text";
import { format } from "../text/format";
import { among } from "../text/names";
import { Select, Toggle } from "../ui/fields";
import { useLoaded } from "../ui/loaded";
import { Pending } from "../ui/pending";
import type { Rules } from "../wire.gen";
import { PresetField } from "./preset-field";
import { PRESETS, TOURNAMENT_PRESETS } from "./presets";
import { FEWEST_DECKS_AT_ONCE, type RulesChoice, sameRules } from "./rules-choice";

const LIMITS = [10, 20, 50, 100, 200, 500, 1000, 2000, 5000].map(String);
const CHOICES = {
  play: ["at_once", "in_turn"],
  cut: ["0", "25", "50", "65", "75", "80"],
  decks: [..."12345678"],
  blackjack_pays: ["3:2", "6:5"],
  double_on: ["any", "9-11", "10-11"],
  max_hands: [..."234"],
  min_bet: LIMITS,
  max_bet: LIMITS,
  peek: ["ace_ten", "ace", "none"],
};
const SWITCHES = ["side_bets", "hit_soft_17", "double_after_split", "resplit_aces", "surrender", "jackpot"] as const;

function labelOf(key: keyof typeof CHOICES, value: string): string {
  if (key !== "cut") return among(text.house.values, value) ?? value;
  return value === "0" ? text.house.everyRound : text.house.afterCut({ cut: format.percent(Number(value)) });
}

interface RulesProps {
  choice: RulesChoice;
  withJackpot: boolean;
  unfolded?: boolean;
}

/** The presets, with single rules folded away beneath them. */
export function RulesFields({ choice, withJackpot, unfolded }: RulesProps): JSX.Element {
  const ruling = choice.chosen();
  const presets = withJackpot ? PRESETS : TOURNAMENT_PRESETS;
  // The rule set alone gives the fields their values, and with the house rules it gives the edge.
  const base = useLoaded(() => strategyFor({ rules: ruling.rules }), ruling.rules);
  const query = String(rulingQuery(ruling));
  const { value: solved, trouble, retry } = useLoaded(async () => ({ query, ...(await strategyFor(ruling)) }), query);
  const retryBoth = (): void => {
    base.retry();
    retry();
  };
  return (
    <>
      <PresetField choice={choice} presets={presets} />
      <details class="house" open={unfolded}>
        <summary>
          {text.house.title}{" "}
          {!Object.values(presets).some((preset) => sameRules(preset, ruling)) && <small>{rulingName(ruling)}</small>}
        </summary>
        {base.value ? (
          <HouseFields base={base.value.rule_values} choice={choice} withJackpot={withJackpot} />
        ) : (
          <Pending trouble={base.trouble} retry={retryBoth} />
        )}
      </details>
      <p class="edge" role="status">
        {solved?.query === query
          ? (withJackpot && solved.rule_values.jackpot ? text.house.edgeBeforeJackpot : text.house.edge)({
              percent: format.percent(solved.edge_percent, 2),
            })
          : (trouble ?? text.house.solving)}
      </p>
    </>
  );
}

function HouseFields({ base, choice, withJackpot }: { base: Rules } & RulesProps): JSX.Element {
  const { wanted, inTurnFor } = choice;
  const read = (key: keyof Rules): string => choice.chosen().house?.[key] ?? String(base[key]);
  const set = (key: keyof Rules, value: string): void => {
    const next = { ...wanted.value.house, [key]: value };
    // One limit pushes the other along.
    if (key === "min_bet" && Number(value) > Number(read("max_bet"))) next.max_bet = value;
    if (key === "max_bet" && Number(value) < Number(read("min_bet"))) next.min_bet = value;
    const changes = Object.entries(next).filter(([name, held]) => held !== String(base[name as keyof Rules]));
    wanted.value = { ...wanted.value, house: Object.fromEntries(changes) };
  };
  // A table's own value may be one that the form does not offer.
  const optionsOf = (key: keyof typeof CHOICES): string[] =>
    key === "play" && inTurnFor ? ["in_turn"] : [...new Set([...CHOICES[key], read(key)])];
  return (
    <div>
      {(Object.keys(CHOICES) as (keyof typeof CHOICES)[]).map((key) => (
        <Select
          key={key}
          label={text.house.keys[key]}
          value={read(key)}
          options={optionsOf(key).map((value) => ({ value, label: labelOf(key, value) }))}
          onChange={(value) => set(key, value)}
        />
      ))}
      {inTurnFor === "cut" && <small>{text.house.atOnceNeedsShuffle}</small>}
      {inTurnFor === "decks" && <small>{text.house.atOnceNeedsDecks({ decks: FEWEST_DECKS_AT_ONCE })}</small>}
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
