import { effect } from "@preact/signals";
import { type JSX, render } from "preact";
import { drawDeckAhead } from "./art/card";
import { keepScreenOn } from "./awake/screen";
import { isTv } from "./base";
import { canPlay } from "./boot/age";
import { CannotPlay } from "./boot/cannot-play";
import { callBackToHands, live } from "./game/live";
import { withLaterStyle } from "./later-style";
import { endOffer } from "./learn/offer";
import { Gate } from "./lobby/gate";
import { barred } from "./net/api";
import { NightWatch } from "./night/later";
import { type Route, route } from "./router";
import { Waiting } from "./study/waiting";
import { extras } from "./table/later";
import { TablePage } from "./table/page";
import { text } from "./text";
import { startLanguage } from "./text/language";
import { followTournament } from "./tournament/state";
import { usherEntrant } from "./tournament/usher";
import { listenForKeys } from "./ui/keys";
import { OnDemand, useOnDemand } from "./ui/on-demand";
import { guardShifts } from "./ui/shifts";
import { guardTaps } from "./ui/taps";
import { Toast } from "./ui/toast";
import { surviveTranslation } from "./ui/translation";

const RELOAD_MS = 2000;

const elsewhere = new OnDemand(() => withLaterStyle(import("./elsewhere")));

function page({ path, table, atTable }: Route): JSX.Element {
  if (!canPlay && !isTv(path)) return <CannotPlay />;
  if (barred.value && path !== "/host" && path !== "/link") return <Gate />;
  return atTable && live.value ? <TablePage key={table} session={live.value} /> : <Elsewhere />;
}

function Elsewhere(): JSX.Element | null {
  const { module, trouble, retry } = useOnDemand(elsewhere);
  if (module) return module.pageAt(route.value);
  return trouble ? <Waiting title={text.app} trouble={trouble} retry={retry} /> : null;
}

function App(): JSX.Element {
  return (
    <>
      {page(route.value)}
      <Toast />
      {canPlay && <NightWatch />}
    </>
  );
}

// The first deal finds its cards drawn.
effect(() => {
  if (live.value?.connection.status.value === "open") void drawDeckAhead();
});

// After a first round there is no hurry, and what is here by then outlasts a lost connection.
effect(() => {
  if (!live.value?.receipt.slip.value) return;
  endOffer();
  for (const script of [elsewhere, extras]) void script.load();
});

function start(): void {
  document.title = text.app;
  listenForKeys();
  callBackToHands();
  guardTaps();
  guardShifts();
  followTournament();
  usherEntrant();
  keepScreenOn();
  render(<App />, document.getElementById("app") ?? document.body);
  surviveTranslation();
}

function tryAgain(): void {
  document.body.append(NO_CATALOGUE);
  setTimeout(() => location.reload(), RELOAD_MS);
}

startLanguage(route.value.atTable ? "first" : "whole").then(start, tryAgain);
