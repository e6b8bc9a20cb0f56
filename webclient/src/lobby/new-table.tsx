import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { text } from "../text";
import { Form, TextField, Toggle } from "../ui/fields";
import { setTo } from "../ui/set-to";
import { Sheet } from "../ui/sheet";
import type { NewTable } from "../wire.gen";
import { RulesFields } from "./house";
import { PRESETS } from "./presets";
import { useRulesChoice } from "./rules-choice";

interface NewTableProps {
  onClose: () => void;
  onCreate: (wanted: NewTable) => Promise<void>;
}

export function NewTableSheet({ onClose, onCreate }: NewTableProps): JSX.Element {
  const name = useSignal("");
  const choice = useRulesChoice(PRESETS.speed);
  const listed = useSignal(true);
  const wanted = (): NewTable => ({ name: name.value, listed: listed.value, ...choice.chosen() });
  return (
    <Sheet title={text.lobby.newTable} onClose={onClose}>
      <Form class="fields new-table" onSubmit={() => onCreate(wanted())}>
        <TextField label={text.newTable.name} value={name} />
        <RulesFields choice={choice} withJackpot />
        <Toggle
          label={text.newTable.listed}
          hint={text.newTable.listedHint}
          on={listed.value}
          onChange={setTo(listed)}
        />
        <button type="submit" class="button primary">
          {text.newTable.create}
        </button>
      </Form>
    </Sheet>
  );
}
