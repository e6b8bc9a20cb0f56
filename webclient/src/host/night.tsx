import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { at } from "../base";
import { rulingName } from "../game/ruling";
import { RulesFields } from "../lobby/house";
import { PRESETS } from "../lobby/presets";
import { useRulesChoice } from "../lobby/rules-choice";
import { isOn } from "../night/status";
import { nightProgress } from "../night/wording";
import { ceremonyOfNight, placedIn } from "../podium/ceremony";
import { Places } from "../podium/places";
import { Results } from "../podium/results";
import { follow, NIGHT_PATH } from "../router";
import { text } from "../text";
import { nameOf } from "../text/names";
import { Button } from "../ui/button";
import { Confirm } from "../ui/confirm";
import { Ask, Form, TextField, Toggle } from "../ui/fields";
import { setTo } from "../ui/set-to";
import { Sheet } from "../ui/sheet";
import { toast } from "../ui/toast";
import { DEFAULT_NIGHT_CHIPS, DEFAULT_NIGHT_MINUTES, type Night } from "../wire.gen";
import { type Apply, host } from "./api";
import { numberIn } from "./numbers";
import { CsvButton } from "./past";

const LEADERS_SHOWN = 5;

interface Props {
  now: Night;
  apply: Apply;
}

export function NightPanel({ now, tournamentOn, apply }: Props & { tournamentOn: boolean }): JSX.Element {
  return (
    <section class="night-panel">
      <h2 dir="auto">{nameOf(now) || text.night.title}</h2>
      {now.status === "finished" && <Finished now={now} apply={apply} />}
      {isOn(now.status) ? (
        <UnderWay now={now} apply={apply} />
      ) : (
        <Start now={now} blocked={tournamentOn} apply={apply} />
      )}
    </section>
  );
}

function Start({ now, blocked, apply }: Props & { blocked: boolean }): JSX.Element {
  const settingUp = useSignal(false);
  const look = now.status === "none" ? "button primary join" : "button";
  return (
    <>
      <Button
        class={look}
        off={blocked}
        excuse={text.night.host.afterTournament}
        onPress={() => apply(host.startNight({}))}
      >
        {text.night.host.start}
      </Button>
      <p>
        {blocked
          ? text.night.host.afterTournament
          : text.night.host.blurb({ chips: DEFAULT_NIGHT_CHIPS, minutes: DEFAULT_NIGHT_MINUTES })}
      </p>
      {!blocked && <Button onPress={() => setTo(settingUp)(true)}>{text.night.host.options}</Button>}
      {settingUp.value && <NewNightSheet apply={apply} onClose={() => setTo(settingUp)(false)} />}
    </>
  );
}

function UnderWay({ now, apply }: Props): JSX.Element {
  const setMinutes = async (typed: string): Promise<boolean> => {
    const minutes = numberIn(typed, "minutes");
    if (minutes === 0) toast(text.night.host.noMinutes);
    return Boolean(minutes) && apply(host.changeNight({ minutes }), text.host.saved);
  };
  return (
    <>
      <p role="status">{nightProgress(now)}</p>
      <small>{rulingName({ rules: now.rules ?? "", house: now.house })}</small>
      <a class="button primary" href={at("/tv")} target="_blank" rel="noopener">
        {text.night.host.toTv}
      </a>
      <Toggle
        label={text.host.paused}
        hint={text.night.host.pausedHint}
        on={now.paused ?? false}
        onChange={(paused) => apply(host.changeNight({ paused }))}
      />
      {now.status === "running" && (
        <Ask label={text.night.host.minutesLeft} action={text.host.set} onAnswer={setMinutes} />
      )}
      <LineField apply={apply} />
      {now.status === "running" && (
        <Confirm
          action={text.night.host.close}
          warning={text.night.host.closeWarning}
          onConfirm={() => apply(host.changeNight({ status: "closing" }))}
        />
      )}
      <Confirm
        action={text.night.host.end}
        warning={text.night.host.endWarning}
        onConfirm={() => apply(host.changeNight({ status: "finished" }))}
      />
      <a class="link" href={at(NIGHT_PATH)} onClick={follow}>
        {text.night.host.playToo}
      </a>
      {now.standings.length > 0 && <Places rows={placedIn(now).slice(0, LEADERS_SHOWN)} />}
    </>
  );
}

function LineField({ apply }: { apply: Apply }): JSX.Element {
  const send = (line: string): Promise<boolean> =>
    apply(host.changeNight({ line }), line.trim() ? text.night.host.sent : text.night.host.noLine);
  return <Ask label={text.night.host.line} action={text.night.host.send} onAnswer={send} />;
}

function Finished({ now, apply }: Props): JSX.Element {
  return (
    <>
      <Results key={now.id} ceremony={ceremonyOfNight(now)} brief>
        <Button class="button primary" onPress={() => apply(host.drawRaffle())}>
          {text.night.host.draw} <small>{text.night.host.drawHint}</small>
        </Button>
      </Results>
      <CsvButton night={now} />
      <LineField apply={apply} />
      <Button onPress={() => apply(host.clearNight())}>{text.night.host.clear}</Button>
    </>
  );
}

function NewNightSheet({ apply, onClose }: { apply: Apply; onClose: () => void }): JSX.Element {
  const name = useSignal("");
  const chips = useSignal(String(DEFAULT_NIGHT_CHIPS));
  const minutes = useSignal(String(DEFAULT_NIGHT_MINUTES));
  const rebuys = useSignal("");
  const choice = useRulesChoice(PRESETS.speed);
  const start = async (): Promise<void> => {
    const numbers = {
      chips: numberIn(chips.value, "chips"),
      minutes: numberIn(minutes.value, "minutes"),
      ...(rebuys.value.trim() && { rebuys: numberIn(rebuys.value, "rebuys") }),
    };
    if (Object.values(numbers).includes(undefined)) return;
    if (await apply(host.startNight({ name: name.value, ...numbers, ...choice.chosen() }))) onClose();
  };
  return (
    <Sheet title={text.night.title} onClose={onClose}>
      <Form class="fields" onSubmit={start}>
        <TextField label={text.night.host.name} value={name} />
        <div class="actions">
          <TextField label={text.night.host.chips} value={chips} />
          <TextField label={text.night.host.minutes} value={minutes} />
        </div>
        <TextField label={text.night.host.rebuys} value={rebuys} />
        <RulesFields choice={choice} withJackpot />
        <button type="submit" class="button primary">
          {text.night.host.start}
        </button>
      </Form>
    </Sheet>
  );
}
