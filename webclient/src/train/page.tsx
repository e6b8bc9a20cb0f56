import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { at } from "../base";
import { rulingQuery } from "../net/api";
import { follow } from "../router";
import { trainingFocus } from "../settings";
import { text } from "../text";
import { Choice, Select } from "../ui/fields";
import { Page } from "../ui/page";
import { setTo } from "../ui/set-to";
import { CountingDrill } from "./drill";
import { Flashcards } from "./flashcard";
import { MasteryMap } from "./map";
import { TrainingRules, useTrainingRules } from "./rules";
import { FOCUSES } from "./schedule";
import { Trainer } from "./trainer";

const PARTS = ["flashcards", "map", "counting"] as const;

export function TrainPage(): JSX.Element {
  const part = useSignal<(typeof PARTS)[number]>("flashcards");
  const ruling = useTrainingRules();
  const query = String(rulingQuery(ruling.value));
  const trainer = useMemo(() => new Trainer(ruling.value), [query]);
  const focus = FOCUSES.find((one) => one === trainingFocus.value) ?? "all";
  useEffect(() => void trainer.focusOn(focus), [trainer, focus]);
  const practice = (
    <a class="button" href={at(`/practice?${query}`)} onClick={follow}>
      {text.train.wholeHands}
    </a>
  );
  return (
    <Page title={text.train.title} class="train" action={practice}>
      <Choice
        legend={text.train.part}
        chosen={part}
        options={PARTS.map((value) => ({ value, label: text.train.parts[value] }))}
      />
      {part.value !== "counting" && (
        <div class="actions">
          <TrainingRules chosen={ruling} />
          {part.value === "flashcards" && (
            <Select
              label={text.train.focus}
              value={focus}
              options={FOCUSES.map((value) => ({ value, label: text.train.focuses[value] }))}
              onChange={setTo(trainingFocus)}
            />
          )}
        </div>
      )}
      {part.value === "flashcards" && <Flashcards trainer={trainer} />}
      {part.value === "map" && <MasteryMap trainer={trainer} ruling={ruling.value} />}
      {part.value === "counting" && <CountingDrill />}
    </Page>
  );
}
