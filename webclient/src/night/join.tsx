import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { at } from "../base";
import { ClaimLink } from "../lobby/claim";
import { follow, NIGHT_PATH } from "../router";
import { visitorName } from "../settings";
import { text } from "../text/later";
import { Button } from "../ui/button";
import { Form, TextField } from "../ui/fields";
import type { NightBrief } from "../wire.gen";
import { takeSeat } from "./state";

interface Props {
  now: NightBrief;
  /** The code of a friend's table, whose invitation led here. */
  table?: string;
}

/** The way into a night that is on: a name for a newcomer, and one tap for a guest. */
export function WayIn({ now, table }: Props): JSX.Element {
  const words = text.night;
  if (!now.you) return now.status === "running" ? <JoinForm now={now} table={table} /> : <p>{words.tooLate}</p>;
  return (
    <div class="fields">
      <Button class="button primary join" onPress={() => takeSeat()}>
        {now.you.table ? words.toMyTable : words.playOn} <small>{words.holding(now.you)}</small>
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
      <p>{text.night.terms(now.chips)}</p>
      <ClaimLink />
    </Form>
  );
}

/** The lobby's way to the standings or the podium. */
export function NightCard({ now }: { now: NightBrief }): JSX.Element {
  return (
    <a class="table-card tournament-card" href={at(NIGHT_PATH)} onClick={follow}>
      <span class="about">
        <h3 dir="auto">{now.name}</h3>
        <span>{text.night.progress(now)}</span>
      </span>
      <span class="mark">{now.status === "finished" ? text.night.seePodium : text.night.standings}</span>
    </a>
  );
}
