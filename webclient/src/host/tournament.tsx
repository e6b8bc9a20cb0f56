import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { at } from "../base";
import { rulingName } from "../game/ruling";
import { RulesFields } from "../lobby/house";
import { TOURNAMENT_PRESETS } from "../lobby/presets";
import { useRulesChoice } from "../lobby/rules-choice";
import { ceremonyOfTournament } from "../podium/ceremony";
import { Results } from "../podium/results";
import { follow, TOURNAMENT_PATH } from "../router";
import { TheirName } from "../table/names";
import { text } from "../text";
import { nameOf } from "../text/names";
import { Standings } from "../tournament/standings";
import { tournamentProgress } from "../tournament/wording";
import { Button } from "../ui/button";
import { Confirm } from "../ui/confirm";
import { Form, TextField, Toggle } from "../ui/fields";
import { Icon } from "../ui/icon";
import { Looks } from "../ui/look";
import { setTo } from "../ui/set-to";
import { Sheet } from "../ui/sheet";
import { DEFAULT_TOURNAMENT_CHIPS, DEFAULT_TOURNAMENT_HANDS, type Tournament } from "../wire.gen";
import { type Apply, host } from "./api";
import { numberIn } from "./numbers";

interface Props {
  now: Tournament;
  apply: Apply;
}

export function isUnderWay({ status }: Tournament): boolean {
  return status === "entering" || status === "running";
}

export function TournamentPanel({ now, nightOn, apply }: Props & { nightOn: boolean }): JSX.Element {
  const making = useSignal(false);
  const underWay = isUnderWay(now);
  return (
    <Looks.Provider value={now.looks}>
      <section class={underWay ? "under-way" : undefined}>
        <h2 dir="auto">{nameOf(now) || text.tournament.title}</h2>
        {now.status !== "finished" && <p>{underWay ? tournamentProgress(now) : text.tournament.host.blurb}</p>}
        {underWay && <small>{rulingName(now)}</small>}
        {now.status === "entering" && <Entries now={now} apply={apply} />}
        {now.status === "running" && <Running now={now} apply={apply} />}
        {now.status === "finished" && (
          <>
            <Results ceremony={ceremonyOfTournament(now)} brief />
            <Confirm
              action={text.tournament.host.clear}
              warning={text.tournament.host.clearWarning}
              onConfirm={() => apply(host.clearTournament())}
            />
          </>
        )}
        {underWay ? (
          <a class="link" href={at(TOURNAMENT_PATH)} onClick={follow}>
            {text.tournament.host.playToo}
          </a>
        ) : (
          <Button off={nightOn} excuse={text.night.host.afterNight} onPress={() => setTo(making)(true)}>
            {text.tournament.host.open}
          </Button>
        )}
        {making.value && <NewTournamentSheet now={now} apply={apply} onClose={() => setTo(making)(false)} />}
      </section>
    </Looks.Provider>
  );
}

function Entries({ now: { entrants = [] }, apply }: Props): JSX.Element {
  const bots = entrants.filter(({ bot }) => bot).length;
  return (
    <>
      <div class="actions">
        <Button onPress={() => apply(host.changeTournament({ bots: bots + 1 }))}>{text.tournament.host.addBot}</Button>
        <Button class="button primary" onPress={() => apply(host.changeTournament({ status: "running" }))}>
          {text.tournament.host.start}
        </Button>
      </div>
      <ul class="entrants">
        {entrants.map((entrant) => (
          <li key={entrant.player}>
            <TheirName {...entrant} />
            <Button
              class="remove"
              label={text.tournament.host.remove({ name: nameOf(entrant) })}
              onPress={() => apply(host.changeTournament({ remove: entrant.player }))}
            >
              <Icon name="close" />
            </Button>
          </li>
        ))}
      </ul>
      <Confirm
        action={text.tournament.host.cancel}
        warning={text.tournament.host.cancelWarning}
        onConfirm={() => apply(host.clearTournament())}
      />
    </>
  );
}

function Running({ now, apply }: Props): JSX.Element {
  return (
    <>
      <Toggle
        label={text.host.paused}
        hint={text.tournament.host.pausedHint}
        on={now.paused ?? false}
        onChange={(paused) => apply(host.changeTournament({ paused }))}
      />
      {now.tables?.map((table) => (
        <Standings key={table.code} heat={table} />
      ))}
      <Confirm
        action={text.tournament.host.end}
        warning={text.tournament.host.endWarning}
        onConfirm={() => apply(host.changeTournament({ status: "finished" }))}
      />
    </>
  );
}

function NewTournamentSheet({ now, apply, onClose }: Props & { onClose: () => void }): JSX.Element {
  const name = useSignal("");
  const chips = useSignal(String(DEFAULT_TOURNAMENT_CHIPS));
  const hands = useSignal(String(DEFAULT_TOURNAMENT_HANDS));
  const choice = useRulesChoice(TOURNAMENT_PRESETS.speed);
  const open = async (): Promise<void> => {
    const wanted = {
      name: name.value,
      chips: numberIn(chips.value, "chips"),
      hands: numberIn(hands.value, "hands"),
      ...choice.chosen(),
    };
    if (wanted.chips === undefined || wanted.hands === undefined) return;
    if (await apply(host.openTournament(wanted))) onClose();
  };
  return (
    <Sheet title={text.tournament.host.open} onClose={onClose}>
      <Form class="fields" onSubmit={open}>
        <TextField label={text.tournament.host.name} value={name} />
        <div class="actions">
          <TextField label={text.tournament.host.chips} value={chips} />
          <TextField label={text.tournament.host.hands} value={hands} />
        </div>
        <RulesFields choice={choice} withJackpot={false} />
        {now.status === "finished" && <p class="warning">{text.tournament.host.replaces}</p>}
        <button type="submit" class="button primary">
          {text.tournament.host.create}
        </button>
      </Form>
    </Sheet>
  );
}
