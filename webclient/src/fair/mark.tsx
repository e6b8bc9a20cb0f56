import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { text } from "../text";
import { among } from "../text/names";
import { Button } from "../ui/button";
import { setTo } from "../ui/set-to";
import { Sheet } from "../ui/sheet";
import type { Result, Rules } from "../wire.gen";
import type { Seen } from "./seen";
import { type Finding, overall, type Step, verify } from "./verify";

const SIGNS: Record<Finding, string> = { passed: "✓", failed: "✗", unknown: "?" };

interface Props {
  result: Result;
  rules: Rules;
  seen?: Seen;
  keys?: string[];
}

/** The quiet result of this browser's own check of a deal, which opens to show the steps. */
export function FairMark({ result, rules, seen, keys }: Props): JSX.Element {
  const open = useSignal(false);
  const steps = verify(result, rules, seen);
  const finding = overall(steps);
  return (
    <>
      <Button class={`link fair ${finding}`} keys={keys} onPress={() => setTo(open)(true)}>
        <span aria-hidden="true">{SIGNS[finding]}</span> {text.fair.mark[finding]}
      </Button>
      {open.value && <Proof steps={steps} onClose={() => setTo(open)(false)} />}
    </>
  );
}

function Proof({ steps, onClose }: { steps: Step[]; onClose: () => void }): JSX.Element {
  const whole = overall(steps);
  return (
    <Sheet title={text.fair.title} onClose={onClose}>
      <div class="prose">
        <p class={`ruling ${whole}`}>
          <b>
            <span aria-hidden="true">{SIGNS[whole]}</span> {text.fair.mark[whole]}
          </b>{" "}
          {text.fair.verdicts[whole]}
        </p>
        <ol class="steps">
          {steps.map(({ name, finding, unseen = 0 }) => (
            <li key={name}>
              {text.fair.steps[name]}{" "}
              <span class={`finding ${finding}`}>
                {SIGNS[finding]} {text.fair.findings[finding]}
              </span>
              {finding === "unknown" && <p>{among(text.fair.unknown, name)}</p>}
              {finding === "passed" && unseen > 0 && <p>{text.fair.onTrust({ cards: unseen })}</p>}
            </li>
          ))}
        </ol>
        <p>{text.fair.meaning.proves()}</p>
        <p>{text.fair.meaning.leaves()}</p>
        <details class="workings">
          <summary>{text.fair.workings}</summary>
          <dl>{steps.flatMap(valuesOf)}</dl>
        </details>
      </div>
    </Sheet>
  );
}

function valuesOf({ values }: Step): JSX.Element[] {
  return (Object.keys(values) as (keyof Step["values"])[])
    .filter((label) => values[label])
    .map((label) => (
      <div key={label}>
        <dt>{text.fair.values[label]}</dt>
        <dd>{values[label]}</dd>
      </div>
    ));
}
