// Every page but a table's. They load by areas, each when one of its pages is first opened.
import type { JSX } from "preact";
import { isTv } from "./base";
import { withLaterStyle } from "./later-style";
import { barred } from "./net/http";
import { isStudyPath, type Route, route } from "./router";
import { text } from "./text";
import { OnDemand, useOnDemand } from "./ui/on-demand";
import { Waiting } from "./ui/waiting";

type Area = OnDemand<{ pageAt(route: Route): JSX.Element }>;

const lobby: Area = new OnDemand(() => withLaterStyle(import("./areas/lobby")));
const hostConsole: Area = new OnDemand(() => withLaterStyle(import("./areas/console")));
const tv: Area = new OnDemand(() => withLaterStyle(import("./areas/tv"), "tv"));
const study: Area = new OnDemand(() => withLaterStyle(import("./areas/study"), "study"));

function areaOf(path: string): Area {
  if (path === "/host") return hostConsole;
  if (barred.value) return lobby; // It has the gate.
  if (isTv(path)) return tv;
  return isStudyPath(path) ? study : lobby;
}

export function Elsewhere(): JSX.Element {
  const { module, trouble, retry } = useOnDemand(areaOf(route.value.path));
  if (module) return module.pageAt(route.value);
  return trouble ? <Waiting title={text.app} trouble={trouble} retry={retry} /> : <i class="loading chip chip-gold" />;
}
