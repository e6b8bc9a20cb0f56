import { type JSX, render } from "preact";
import { CardArt } from "./art/card";
import { live } from "./game/live";
import { LobbyPage } from "./lobby/page";
import { type Route, route } from "./router";
import { PracticePage, ReplayPage } from "./study/pages";
import { RecordPage } from "./study/record";
import { TablePage } from "./table/page";
import { listenForKeys } from "./ui/keys";
import { Toast } from "./ui/toast";

function page({ path, query, table, atTable }: Route): JSX.Element {
  if (atTable && live.value) return <TablePage key={table} session={live.value} />;
  if (path === "/replay") return <ReplayPage key={query} query={query} />;
  if (path === "/practice") return <PracticePage />;
  return path === "/me" ? <RecordPage /> : <LobbyPage />;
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
render(<App />, document.getElementById("app") ?? document.body);
