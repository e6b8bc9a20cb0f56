import { type JSX, render } from "preact";
import { CardArt } from "./art/card";
import { LobbyPage } from "./lobby/page";
import { tableCode } from "./router";
import { TablePage } from "./table/page";
import { listenForKeys } from "./ui/keys";
import { Toast } from "./ui/toast";

function App(): JSX.Element {
  const code = tableCode.value;
  return (
    <>
      <CardArt />
      {code ? <TablePage key={code} code={code} /> : <LobbyPage />}
      <Toast />
    </>
  );
}

listenForKeys();
render(<App />, document.getElementById("app") ?? document.body);
