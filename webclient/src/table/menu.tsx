import type { JSX } from "preact";
import { at } from "../base";
import { dealtIn, mySeats } from "../game/seats";
import type { Session } from "../game/session";
import { follow, go, NIGHT_PATH, TOURNAMENT_PATH, TRAIN_PATH } from "../router";
import { chatOn, coachOn, keysOn, neverInsure, SPEEDS, soundOff, speed } from "../settings";
import { text } from "../text";
import { LanguageSwitch } from "../text/switch";
import { Button } from "../ui/button";
import { Choice, Toggle } from "../ui/fields";
import { Icon } from "../ui/icon";
import { Emblem } from "../ui/look";
import { setTo } from "../ui/set-to";
import { Sheet } from "../ui/sheet";
import { SEATS } from "../wire.gen";
import { NameForm } from "./look-sheet";
import { show } from "./sheets";

export function Menu({ session }: { session: Session }): JSX.Element {
  const ordinary = !session.sandbox && !session.table.tournament;
  return (
    <Sheet title={text.header.menu} onClose={show(undefined)}>
      {!session.sandbox && <Me session={session} />}
      {ordinary && (
        <Button class="button primary" onPress={show("invite")}>
          {text.invite.title}
        </Button>
      )}
      {ordinary && session.view.state.tournament && (
        <a class="button" href={at(TOURNAMENT_PATH)} onClick={follow}>
          {text.tournament.title}
        </a>
      )}
      {ordinary && session.view.state.night === "running" && session.table.night && (
        <Button onPress={show("tables")}>{text.night.changeTable}</Button>
      )}
      {ordinary && session.view.state.night && !session.table.night && (
        <a class="button" href={at(NIGHT_PATH)} onClick={follow}>
          {text.night.title}
        </a>
      )}
      {ordinary && <BotActions session={session} />}
      <LanguageSwitch />
      <Choice
        legend={text.menu.speed}
        chosen={speed}
        options={SPEEDS.map((value) => ({ value, label: text.menu.speeds[value] }))}
      />
      <Toggle label={text.menu.sound} on={!soundOff.value} onChange={(on) => setTo(soundOff)(!on)} />
      <Toggle label={text.chat.show} on={chatOn.value} onChange={setTo(chatOn)} />
      <Toggle label={text.menu.coach} on={coachOn.value} onChange={setTo(coachOn)} />
      <Toggle label={text.menu.neverInsure} on={neverInsure.value} onChange={setTo(neverInsure)} />
      <Toggle label={text.menu.keys} on={keysOn.value} onChange={setTo(keysOn)} />
      <div class="actions">
        <a class="button" href={at("/me")} onClick={follow}>
          {text.record.title}
        </a>
        {ordinary && (
          <a class="button" href={at(TRAIN_PATH)} onClick={follow}>
            {text.train.title}
          </a>
        )}
        <a class="button" href={at("/link")} onClick={follow}>
          {text.linking.title}
        </a>
      </div>
      {ordinary && <SeatActions session={session} />}
    </Sheet>
  );
}

/** The name, and the way to the look. */
function Me({ session }: { session: Session }): JSX.Element {
  return (
    <div class="who">
      <Button class="change-look" label={text.look.change} onPress={show("look")}>
        <Emblem of={session.view.state.you} />
        <Icon name="edit" />
      </Button>
      {session.table.tournament ? <p aria-hidden="true">{text.look.change}</p> : <NameForm session={session} />}
    </div>
  );
}

function BotActions({ session }: { session: Session }): JSX.Element | null {
  const { state } = session.view;
  if (mySeats(state).length === 0) return null;
  return (
    <div class="actions">
      <Button off={state.seats.length === SEATS} onPress={() => session.send({ type: "add_bot" })}>
        {text.company.addBot}
      </Button>
      <Button
        off={!state.seats.some((seat) => seat.bot && !seat.leaving)}
        onPress={() => session.send({ type: "remove_bot" })}
      >
        {text.company.removeBot}
      </Button>
    </div>
  );
}

function SeatActions({ session }: { session: Session }): JSX.Element | null {
  const [seat] = mySeats(session.view.state);
  if (!seat) return null;
  const inPlay = dealtIn(session.view.state);
  const total = session.table.rule_values.min_stand;
  const leave = async (): Promise<void> => {
    if (await session.leaveAll()) go("/");
  };
  return (
    <div class="actions">
      <Button busy={session.locked} onPress={() => session.send({ type: "sit_out", on: !seat.sitting_out })}>
        {seat.sitting_out ? text.menu.sitIn : text.menu.sitOut}
      </Button>
      <Button busy={session.locked} onPress={leave}>
        {text.menu.leave}{" "}
        {inPlay && <small>{total > 0 ? text.menu.leaveDrawing({ total }) : text.menu.leaveStanding}</small>}
      </Button>
    </div>
  );
}
