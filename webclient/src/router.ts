import { signal } from "@preact/signals";
import { at, withoutBase } from "./base";

// Pages change without a reload, so a browser that keeps no cookie still keeps its player.

export const TOURNAMENT_PATH = "/tournament";

export interface Route {
  path: string;
  query: string;
  /** The table that the player is at: the one shown, or the one they stepped aside from. */
  table?: string;
  atTable: boolean;
}

function routeInAddress(): Route {
  const path = withoutBase(location.pathname);
  const shown = /^\/t\/([^/]+)/.exec(path)?.[1]?.toUpperCase();
  const behind = (history.state as { table?: string } | null)?.table;
  return { path, query: location.search, table: shown ?? behind, atTable: shown !== undefined };
}

export const route = signal(routeInAddress());

/** Where a study page's way back leads. */
export function homePath(): string {
  return route.value.table ? tablePath(route.value.table) : at("/");
}

let seatWanted = false;

export function tablePath(code: string): string {
  return at(`/t/${encodeURIComponent(code)}`);
}

export function go(path: string, options: { sit?: boolean; leaveTable?: boolean } = {}): void {
  seatWanted = options.sit ?? false;
  history.pushState(
    { table: withoutBase(path) === "/" || options.leaveTable ? undefined : route.value.table },
    "",
    at(path),
  );
  route.value = routeInAddress();
}

/** Whether the way here asked for a seat. It answers yes once. */
export function takeSeatWish(): boolean {
  const wanted = seatWanted;
  seatWanted = false;
  return wanted;
}

/** Takes a secret from after the #, and out of the address bar and the browser's history. */
export function takeFragment(): string {
  const secret = location.hash.slice(1);
  if (secret) history.replaceState(history.state, "", location.pathname);
  return secret;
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
