// Every page but a table's. None is needed on the way from a table's link to a card, so they load on demand.

import type { JSX } from "preact";
import { HostPage } from "./host/page";
import { LearnPage } from "./learn/page";
import { LinkingPage } from "./lobby/linking";
import { LobbyPage } from "./lobby/page";
import { NightPage } from "./night/page";
import { LEARN_PATH, NIGHT_PATH, type Route, TOURNAMENT_PATH, TRAIN_PATH } from "./router";
import { PracticePage, ReplayPage } from "./study/pages";
import { RecordPage } from "./study/record";
import { LanguageSwitch } from "./text/switch";
import { TournamentPage } from "./tournament/page";
import { TrainPage } from "./train/page";
import { TvParty } from "./tv/party";
import { TvTable } from "./tv/table";
import { codeInLink } from "./typed";

export function pageAt({ path, query }: Route): JSX.Element {
  const onTv = path.startsWith("/tv/") && codeInLink(path);
  if (path === "/host") return <HostPage />;
  if (path === "/link") return <LinkingPage />;
  if (onTv || path === "/tv")
    return (
      <>
        {onTv ? <TvTable key={onTv} code={onTv} /> : <TvParty />}
        <LanguageSwitch corner />
      </>
    );
  if (path === TOURNAMENT_PATH) return <TournamentPage />;
  if (path === NIGHT_PATH) return <NightPage query={query} />;
  if (path === "/replay") return <ReplayPage key={query} query={query} />;
  if (path === "/practice") return <PracticePage key={query} query={query} />;
  if (path === TRAIN_PATH) return <TrainPage />;
  if (path === LEARN_PATH) return <LearnPage />;
  return path === "/me" ? <RecordPage /> : <LobbyPage />;
}
