import { at } from "../base";
import type { Environment } from "./connection";
import { device, fetchApi, tableResource, unlessRefused, withToken } from "./http";
import { upgradeCheck } from "./upgrade";

async function find<T>(path: string): Promise<T> {
  return (await fetchApi(path, await withToken()).then(unlessRefused)).json();
}

/** Every connection of the page shares it, so an upgrade between two tables is noticed too. */
export const browser: Environment = {
  window,
  document,
  findTable: (code) => find(tableResource(code)),
  findParty: () => find("party"),
  device,
  openSocket: (code) => new WebSocket(`${location.origin.replace(/^http/, "ws")}${at("/ws/")}${code}`),
  reloadIfUpgraded: upgradeCheck(() => location.reload()),
};
