import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { type Ruling, strategyFor } from "../net/api";
import { text } from "../text";
import { format } from "../text/format";
import { among } from "../text/names";
import { PRESETS } from "./presets";
import { type RulesChoice, sameRules } from "./rules-choice";

/** Each preset's house edge, once it is known. */
const edges = signal<Record<string, number>>({});

/** One at a time, since the server lets only a few wait for its solver. */
async function loadEdges(): Promise<void> {
  for (const [id, preset] of Object.entries(PRESETS)) {
    const percent = edges.value[id] ?? (await strategyFor(preset).catch(() => undefined))?.edge_percent;
    if (percent !== undefined) edges.value = { ...edges.value, [id]: percent };
  }
}

/** No preset is checked once a single rule has been changed from it. */
export function PresetField({
  choice,
  presets,
}: {
  choice: RulesChoice;
  presets: Record<string, Ruling>;
}): JSX.Element {
  useEffect(() => void loadEdges(), []);
  return (
    <fieldset class="choice presets">
      <legend>{text.house.presets}</legend>
      {Object.entries(presets).map(([id, { rules, house }]) => {
        const edge = edges.value[id];
        const ruling = { rules, house: { ...house, ...choice.known } };
        return (
          <label key={id}>
            <input
              type="radio"
              name="preset"
              checked={sameRules(ruling, choice.wanted.value)}
              onChange={() => {
                choice.wanted.value = ruling;
              }}
            />
            {among(text.presets, id)?.name} <small>{among(text.presets, id)?.blurb}</small>{" "}
            <small class="percent">
              {text.house.presetEdge({ percent: edge === undefined ? "…" : format.percent(edge, 2) })}
            </small>
          </label>
        );
      })}
    </fieldset>
  );
}
