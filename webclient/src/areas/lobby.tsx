import type { JSX } from "preact";
import { Gate } from "../lobby/gate";
import { LinkingPage } from "../lobby/linking";
import { LobbyPage } from "../lobby/page";
import { barred } from "../net/http";
import { NightPage } from "../night/page";
import { NIGHT_PATH, type Route, TOURNAMENT_PATH } from "../router";
import { TournamentPage } from "../tournament/page";

export function pageAt({ path, query }: Route): JSX.Element {
  if (path === "/link") return <LinkingPage />;
  if (barred.value) return <Gate />;
  if (path === TOURNAMENT_PATH) return <TournamentPage />;
  return path === NIGHT_PATH ? <NightPage query={query} /> : <LobbyPage />;
}
