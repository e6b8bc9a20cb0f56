import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { wholeNight } from "../night/state";
import { isOn } from "../night/status";
import { ceremonyOfNight, ceremonyOfTournament } from "../podium/ceremony";
import { text } from "../text";
import { useTournament } from "../tournament/state";
import { usePolled } from "../ui/loaded";
import { Looks } from "../ui/look";
import { useTitle } from "../ui/page";
import { TvLobby } from "./lobby";
import { TvNight } from "./night";
import { TvPodium } from "./podium";
import { TvTable } from "./table";
import { TvTournament } from "./tournament";

/** Short enough for the standings to follow a settlement within a second. */
const NIGHT_MS = 400;
const NO_NIGHT_MS = 1500;
/** After this long, a podium gives way to whoever is playing. */
const PODIUM_MS = 60 * 60_000;

/** The big screen of the whole party. A night or a tournament takes it over. */
export function TvParty(): JSX.Element | null {
  const tournament = useTournament();
  const [everyMs, setEveryMs] = useState(NO_NIGHT_MS);
  const { value: night, trouble } = usePolled(wholeNight, everyMs);
  useEffect(() => setEveryMs(night?.id ? NIGHT_MS : NO_NIGHT_MS), [night?.id]);
  useTitle(text.tv.title);
  if (!night && !trouble) return null;
  if (night && isOn(night.status)) return <TvNight key={night.id} night={night} trouble={trouble} />;
  if (tournament && tournament.status !== "finished") {
    const final = tournament.tables?.length === 1 && tournament.tables[0];
    return (
      <Looks.Provider value={tournament.looks}>
        {final ? <TvTable key={final.code} code={final.code} /> : <TvTournament now={tournament} />}
      </Looks.Provider>
    );
  }
  const isFresh = (finishedMs = PODIUM_MS): boolean => finishedMs < PODIUM_MS;
  if (night && isFresh(night.finished_ms))
    return <TvPodium key={night.id} ceremony={ceremonyOfNight(night)} night={night} />;
  return tournament && isFresh(tournament.finished_ms) ? (
    <TvPodium ceremony={ceremonyOfTournament(tournament)} />
  ) : (
    <TvLobby />
  );
}
