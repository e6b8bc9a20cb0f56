import { signal } from "@preact/signals";

// Pages change without a reload, so a browser that keeps no cookie still keeps its player.

function codeInAddress(): string | undefined {
  return /^\/t\/([^/]+)/.exec(location.pathname)?.[1]?.toUpperCase();
}

/** The table being shown, or undefined for the lobby. */
export const tableCode = signal(codeInAddress());

let seatWanted = false;

export function tablePath(code: string): string {
  return `/t/${encodeURIComponent(code)}`;
}

export function go(path: string, options: { sit?: boolean } = {}): void {
  seatWanted = options.sit ?? false;
  history.pushState(null, "", path);
  tableCode.value = codeInAddress();
}

/** Whether the way here asked for a seat. It answers yes once. */
export function takeSeatWish(): boolean {
  const wanted = seatWanted;
  seatWanted = false;
  return wanted;
}

/** A link's click handler that leaves "open in a new tab" to the browser. */
export function follow(event: MouseEvent & { currentTarget: HTMLAnchorElement }): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(event.currentTarget.pathname);
}

addEventListener("popstate", () => {
  tableCode.value = codeInAddress();
});
