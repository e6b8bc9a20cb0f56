import { signal } from "@preact/signals";
import { at, tableInAddress, withoutBase } from "./base";
import { text } from "./text";
import { fragmentOf } from "./typed";

// Pages change without a reload, so a browser that keeps no cookie still keeps its player.

export const TOURNAMENT_PATH = "/tournament";
export const NIGHT_PATH = "/night";
export const TRAIN_PATH = "/train";
export const LEARN_PATH = "/learn";

const STUDY_PATHS = ["/replay", "/practice", "/me", TRAIN_PATH, LEARN_PATH] as const;
export type StudyPath = (typeof STUDY_PATHS)[number];

export function isStudyPath(path: string): path is StudyPath {
  return STUDY_PATHS.some((known) => known === path);
}

export interface Route {
  path: string;
  query: string;
  /** The table that the player is at: the one shown, or the one they stepped aside from. */
  table?: string;
  atTable: boolean;
  /** The page that this one was opened from, if the way back leads there. */
  from?: Origin;
}

const ORIGINS = ["me", "host", "train", "tournament"] as const;
type Origin = (typeof ORIGINS)[number];

function routeInAddress(): Route {
  const path = withoutBase(location.pathname);
  const shown = tableInAddress();
  const { table: behind, from }: Pick<Route, "table" | "from"> = history.state ?? {};
  const query = location.search.replace(/\blang=[^&]*&?/, "").replace(/[?&]$/, "");
  return {
    path,
    query,
    table: shown ?? behind,
    atTable: shown !== undefined,
    from: ORIGINS.find((known) => known === from),
  };
}

export const route = signal(routeInAddress());

/** Where a page's way back leads, and what that is called. */
export function wayBack(): { href: string; label: string } {
  const { table, atTable, from } = route.value;
  if (from && !atTable) return { href: at(`/${from}`), label: text.header.backTo[from] };
  if (table && !atTable) return { href: tablePath(table), label: text.header.backToTable };
  return { href: at("/"), label: text.header.lobby };
}

let seatWanted = false;

export function tablePath(code: string): string {
  return at(`/t/${encodeURIComponent(code)}`);
}

export function go(path: string, options: { sit?: boolean; leaveTable?: boolean } = {}): void {
  seatWanted = options.sit ?? false;
  const table = withoutBase(path) === "/" || options.leaveTable ? undefined : route.value.table;
  const from = ORIGINS.find((origin) => `/${origin}` === route.value.path);
  history.pushState({ table, from }, "", at(path));
  route.value = routeInAddress();
}

/** Whether the way here asked for a seat. It answers yes once. */
export function takeSeatWish(): boolean {
  const wanted = seatWanted;
  seatWanted = false;
  return wanted;
}

/** Takes a key or a code from after the #, and out of the address bar and the browser's history. */
export function takeFragment(): string {
  const fragment = fragmentOf(location.hash) ?? "";
  if (fragment) history.replaceState(history.state, "", location.pathname);
  return fragment;
}

/** A link's click handler that leaves "open in a new tab" to the browser. */
export function follow(event: MouseEvent & { currentTarget: HTMLAnchorElement }): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(event.currentTarget.pathname + event.currentTarget.search);
}

addEventListener("popstate", () => {
  route.value = routeInAddress();
});
