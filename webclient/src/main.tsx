import { effect } from "@preact/signals";
import { type JSX, render } from "preact";
import { drawDeckAhead } from "./art/card";
import { keepScreenOn } from "./awake/screen";
import { isTv } from "./base";
import { canPlay } from "./boot/age";
import { CannotPlay } from "./boot/cannot-play";
import { Elsewhere } from "./elsewhere";
import { callBackToHands, live } from "./game/live";
import { firstWords } from "./head-start";
import { endOffer } from "./learn/offer";
import { NightWatch } from "./night/later";
import { type Route, route } from "./router";
import { pace } from "./settings";
import { extras } from "./table/later";
import { TablePage } from "./table/page";
import { text } from "./text";
import { startLanguage } from "./text/language";
import { followTournament } from "./tournament/state";
import { usherEntrant } from "./tournament/usher";
import { listenForKeys } from "./ui/keys";
import { scheduleRenders } from "./ui/renders";
import { guardShifts } from "./ui/shifts";
import { guardTaps } from "./ui/taps";
import { Toast } from "./ui/toast";
import { surviveTranslation } from "./ui/translation";

function page({ path, table, atTable }: Route): JSX.Element {
  if (!canPlay && !isTv(path)) return <CannotPlay />;
  return atTable && live.value ? <TablePage key={table} session={live.value} /> : <Elsewhere />;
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

// An animated deal would stutter if it had to draw its cards.
effect(() => {
  if (pace.value > 0 && live.value?.connection.status.value === "open") void drawDeckAhead();
});

// After a first round there is no hurry, and what is here by then outlasts a lost connection.
effect(() => {
  if (!live.value?.receipt.slip.value) return;
  endOffer();
  void extras.load();
});

function start(): void {
  document.title = text.app;
  scheduleRenders();
  listenForKeys();
  callBackToHands();
  guardTaps();
  guardShifts();
  followTournament();
  usherEntrant();
  keepScreenOn();
  const app = document.getElementById("app") ?? document.body;
  app.replaceChildren();
  render(<App />, app);
  surviveTranslation();
}

function tryAgain(): void {
  document.body.append(NO_CATALOGUE);
  dispatchEvent(new Event("wordsmissing")); // The boot script reloads the page.
}

startLanguage(firstWords).then(start, tryAgain);
