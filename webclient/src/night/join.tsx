import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { ClaimLink } from "../lobby/claim";
import { visitorName } from "../settings";
import { text } from "../text";
import { Button } from "../ui/button";
import { Form, TextField } from "../ui/fields";
import type { NightBrief } from "../wire.gen";
import { takeSeat } from "./state";
import { holdingOf } from "./wording";

interface Props {
  now: NightBrief;
  /** The code of a friend's table, whose invitation led here. */
  table?: string;
}

/** The way into a night that is on: a name for a newcomer, and one tap for a guest. */
export function WayIn({ now, table }: Props): JSX.Element {
  if (!now.you) return now.status === "running" ? <JoinForm now={now} table={table} /> : <p>{text.night.tooLate}</p>;
  return (
    <div class="fields">
      <Button class="button primary join" onPress={() => takeSeat()}>
        {now.you.table ? text.night.toMyTable : text.night.playOn} <small>{holdingOf(now.you)}</small>
      </Button>
      {now.you.rounds === 0 && <ClaimLink />}
    </div>
  );
}

function JoinForm({ now, table }: Props): JSX.Element {
  const name = useSignal(now.your_name ?? visitorName.read() ?? "");
  // A name that was only shown is not sent back, since the host may have changed it meanwhile.
  const join = (): Promise<void> => takeSeat({ name: name.value === now.your_name ? "" : name.value, table });
  return (
    <Form class="fields" onSubmit={join}>
      <TextField label={text.menu.name} value={name} />
      <button type="submit" class="button primary join">
        {text.night.join}
      </button>
      <p>{text.night.terms({ chips: now.chips ?? 0 })}</p>
      <ClaimLink />
    </Form>
  );
}
