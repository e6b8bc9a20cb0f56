import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { at } from "../base";
import type { Session } from "../game/session";
import { follow, NIGHT_PATH, tablePath } from "../router";
import { nightDeclined } from "../settings";
import { show } from "../table/sheets";
import { text } from "../text";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { KEYS } from "../ui/keys";
import { setTo } from "../ui/set-to";
import { brief, rebuy, takeSeat } from "./state";
import { TimeLeft } from "./time-left";
import { gapOf, lastHandAt } from "./wording";

interface Props {
  session: Session;
}

/** The guest's place, the gap and the time left. It opens the standings. */
export function Bar({ session }: Props): JSX.Element | null {
  const now = brief.value;
  const { state, movingMs } = session.view;
  // The place holds still while cards move, since the server knows how a round ended before they have landed.
  const you = useMemo(() => now?.you, [movingMs > 0 || now]);
  if (!now) return null;
  const { guests = 0 } = now;
  const closing = state.night_table?.last_hands ? state.night_table : undefined;
  return (
    <Button class="night-summary" keys={KEYS.invite} onPress={show("standings")}>
      <b>
        {closing
          ? lastHandAt(closing)
          : you?.place
            ? text.night.place({ place: you.place, guests })
            : text.night.guests({ guests })}
      </b>{" "}
      <span>{closing ? text.night.hiddenBrief : you?.place && gapOf(you, guests)}</span>{" "}
      {now.status === "running" && <TimeLeft night={now} />}
      <span class="unseen">: {text.night.standings}</span>
    </Button>
  );
}

/** Tells those at an ordinary table that a night is on. */
export function Invitation(): JSX.Element | null {
  const now = brief.value;
  if (now?.status !== "running" || nightDeclined.value === String(now.id)) return null;
  const label = now.you ? text.night.playOn : text.night.joinNow;
  return (
    <p class="news">
      <span>{text.night.isOn}</span>
      {now.you || now.your_name ? (
        <Button class="link" onPress={() => takeSeat()}>
          {label}
        </Button>
      ) : (
        <a href={at(NIGHT_PATH)} onClick={follow}>
          {label}
        </a>
      )}
      <Button class="dismiss" label={text.night.flash.dismiss} onPress={() => setTo(nightDeclined)(String(now.id))}>
        <Icon name="close" />
      </Button>
    </p>
  );
}

export function RebuyButton({ session }: Props): JSX.Element {
  const left = brief.value?.you?.rebuys_left;
  const take = async (): Promise<void> => {
    if (await rebuy()) session.receipt.dismiss();
  };
  return (
    <Button class="button primary" keys={KEYS.go} off={left === 0} busy={session.locked} onPress={take}>
      {left === 0 ? text.night.noRebuy : text.night.rebuy({ chips: brief.value?.chips ?? 0 })}{" "}
      {left !== undefined && (
        <small>{left > 0 ? text.night.rebuysLeft({ rebuys: left }) : text.night.noRebuyHint}</small>
      )}
    </Button>
  );
}

/** Stands in for the controls of someone who has no seat at a night's table. */
export function SeatButtons({ session }: Props): JSX.Element | null {
  const now = brief.value;
  const { code } = session.table;
  if (!now) return null;
  if (!now.you)
    return (
      <a class="button primary" href={at(`${NIGHT_PATH}?table=${code}`)} onClick={follow}>
        {text.night.join}
      </a>
    );
  const home = now.you.table;
  return (
    <div class="actions">
      {home && home !== code ? (
        <a class="button" href={tablePath(home)} onClick={follow}>
          {text.night.toMyTable}
        </a>
      ) : (
        <Button onPress={show("tables")}>{text.night.changeTable}</Button>
      )}
      <Button class="button primary" keys={[...KEYS.sit, "Enter"]} onPress={() => takeSeat({ table: code })}>
        {home ? text.night.sitHere : text.night.playOn}
      </Button>
    </div>
  );
}
