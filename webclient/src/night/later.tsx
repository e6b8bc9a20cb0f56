// All of the night that a table's first load holds.
import type { JSX } from "preact";
import { isHostsScreen } from "../base";
import { live } from "../game/live";
import { mySeats } from "../game/seats";
import type { Session } from "../game/session";
import { withLaterStyle } from "../later-style";
import { barred } from "../net/http";
import { route } from "../router";
import { OnDemand, useOnDemand } from "../ui/on-demand";
import { Pending } from "../ui/pending";
import { isOn } from "./status";

type Parts = typeof import("./parts");

const parts = new OnDemand(() => withLaterStyle(import("./parts")));

/** Whether a guest at a night's table has too little to bet, and nothing at stake. */
export function isCleanedOut({ own: state, table }: Session): boolean {
  const idle = !state.you.held && !mySeats(state).some((seat) => seat.bet > 0);
  return (
    state.night_table !== undefined && !state.night_table.over && idle && state.you.balance < table.rule_values.min_bet
  );
}

interface Props {
  part: (loaded: Parts) => JSX.Element;
  /** Play cannot go on without it, so it says why it has not come. */
  needed?: boolean;
}

export function NightPart({ part, needed }: Props): JSX.Element | null {
  const { module, trouble, retry } = useOnDemand(parts);
  if (module) return part(module);
  return needed && trouble ? <Pending trouble={trouble} retry={retry} /> : null;
}

/** Follows the night for a guest, whichever page they are on. The host's and the big screen's pages do so by themselves. */
export function NightWatch(): JSX.Element | null {
  const { atTable, path } = route.value;
  const wanted = atTable ? isOn(live.value?.pacer.view.value?.state.night) : !isHostsScreen(path);
  return wanted && !barred.value ? <NightPart part={({ Watch }) => <Watch />} /> : null;
}
