import { codeInLink } from "./typed";

/** What stands before every path: nothing, or the sub-path of the server's public URL. This script lies in its assets. */
const BASE = new URL("..", import.meta.url).pathname.slice(0, -1);

/** A path as the app knows it, from one that may have the base before it. */
export function withoutBase(path: string): string {
  return `${path}/`.startsWith(`${BASE}/`) ? path.slice(BASE.length) || "/" : path;
}

/** A path as the browser needs it. */
export function at(path: string): string {
  return BASE + withoutBase(path);
}

/** The code of the table whose page the address bar shows, if it shows one. */
export function tableInAddress(): string | undefined {
  const path = withoutBase(location.pathname);
  return path.startsWith("/t/") ? codeInLink(path) : undefined;
}

/** Whether a page is the console's or the TV's, which stand for no player. */
export function isHostsScreen(path: string): boolean {
  return path === "/host" || isTv(path);
}

export function isTv(path: string): boolean {
  return /^\/tv(\/|$)/.test(path);
}
