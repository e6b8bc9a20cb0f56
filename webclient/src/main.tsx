import { type JSX, render } from "preact";
import { CardArt } from "./art/card";
import { keepScreenOn } from "./awake/screen";
import { live } from "./game/live";
import { Later } from "./later";
import { Gate } from "./lobby/gate";
import { LinkingPage } from "./lobby/linking";
import { LobbyPage } from "./lobby/page";
import { barred } from "./net/api";
import { type Route, route, TOURNAMENT_PATH } from "./router";
import { TablePage } from "./table/page";
import { TournamentPage } from "./tournament/page";
import { followTournament } from "./tournament/state";
import { usherEntrant } from "./tournament/usher";
import { codeInLink } from "./typed";
import { listenForKeys } from "./ui/keys";
import { guardShifts } from "./ui/shifts";
import { guardTaps } from "./ui/taps";
import { Toast } from "./ui/toast";
import { surviveTranslation } from "./ui/translation";

function page({ path, query, table, atTable }: Route): JSX.Element {
  const onTv = path.startsWith("/tv/") && codeInLink(path);
  if (path === "/host") return <Later page={({ HostPage }) => <HostPage />} />;
  if (path === "/link") return <LinkingPage />;
  if (barred.value) return <Gate />;
  if (onTv) return <Later page={({ TvTable }) => <TvTable key={onTv} code={onTv} />} />;
  if (path === "/tv") return <Later page={({ TvParty }) => <TvParty />} />;
  if (path === TOURNAMENT_PATH) return <TournamentPage />;
  if (atTable && live.value) return <TablePage key={table} session={live.value} />;
  if (path === "/replay") return <Later page={({ ReplayPage }) => <ReplayPage key={query} query={query} />} />;
  if (path === "/practice") return <Later page={({ PracticePage }) => <PracticePage />} />;
  return path === "/me" ? <Later page={({ RecordPage }) => <RecordPage />} /> : <LobbyPage />;
}

function App(): JSX.Element {
  return (
    <>
      <CardArt />
      {page(route.value)}
      <Toast />
    </>
  );
}

listenForKeys();
guardTaps();
guardShifts();
followTournament();
usherEntrant();
keepScreenOn();
render(<App />, document.getElementById("app") ?? document.body);
surviveTranslation();
