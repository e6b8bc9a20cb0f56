import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { mySeats } from "../game/seats";
import type { Session } from "../game/session";
import { follow, go, tablePath } from "../router";
import { coachOn, keysOn, muted, SPEEDS, speed } from "../settings";
import { text } from "../text";
import { Button } from "../ui/button";
import { copyLink } from "../ui/copy";
import { Choice, Form, setTo, TextField, Toggle } from "../ui/fields";
import { Sheet } from "../ui/sheet";
import { toast } from "../ui/toast";
import { show } from "./sheets";

export function Menu({ session }: { session: Session }): JSX.Element {
  return (
    <Sheet title={text.header.menu} onClose={show(undefined)}>
      {!session.sandbox && <NameForm session={session} />}
      {!session.sandbox && <Invite code={session.table.code} />}
      <Choice
        legend={text.menu.speed}
        chosen={speed}
        options={SPEEDS.map((value) => ({ value, label: text.menu.speeds[value] }))}
      />
      <Toggle label={text.menu.sound} on={!muted.value} onChange={(on) => setTo(muted)(!on)} />
      <Toggle label={text.menu.coach} on={coachOn.value} onChange={setTo(coachOn)} />
      <Toggle label={text.menu.keys} on={keysOn.value} onChange={setTo(keysOn)} />
      <a class="button" href="/me" onClick={follow}>
        {text.record.title}
      </a>
      {!session.sandbox && <SeatActions session={session} />}
    </Sheet>
  );
}

function NameForm({ session }: { session: Session }): JSX.Element {
  const name = useSignal(session.view.state.you.name ?? "");
  const save = async (): Promise<void> => {
    if (await session.rename(name.value)) toast(text.menu.saved);
  };
  return (
    <Form class="inline" onSubmit={save}>
      <TextField label={text.menu.name} value={name} />
      <button type="submit" class="button">
        {text.menu.save}
      </button>
    </Form>
  );
}

function Invite({ code }: { code: string }): JSX.Element {
  const link = location.origin + tablePath(code);
  return (
    <div class="inline">
      <label class="field">
        <span>{text.menu.invite}</span>
        <input type="text" readOnly value={link} />
      </label>
      <Button onPress={() => copyLink(link)}>{text.menu.copy}</Button>
    </div>
  );
}

function SeatActions({ session }: { session: Session }): JSX.Element | null {
  const [seat] = mySeats(session.view.state);
  if (!seat) return null;
  const inPlay = mySeats(session.view.state).some((seat) => seat.hands.length > 0);
  const leave = async (): Promise<void> => {
    await session.leaveAll();
    go("/");
  };
  return (
    <div class="actions">
      <Button busy={session.locked} onPress={() => session.send({ type: "sit_out", on: !seat.sitting_out })}>
        {seat.sitting_out ? text.menu.sitIn : text.menu.sitOut}
      </Button>
      <Button busy={session.locked} onPress={leave}>
        {text.menu.leave} {inPlay && <small>{text.menu.leaveInPlay}</small>}
      </Button>
    </div>
  );
}
