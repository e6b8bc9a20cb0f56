import { at } from "../base";
import { device, findTable } from "./api";
import type { Environment } from "./connection";
import { findParty } from "./party";
import { upgradeCheck } from "./upgrade";

/** Every connection of the page shares it, so an upgrade between two tables is noticed too. */
export const browser: Environment = {
  window,
  document,
  findTable,
  findParty,
  device,
  openSocket: (code) => new WebSocket(`${location.origin.replace(/^http/, "ws")}${at("/ws/")}${code}`),
  reloadIfUpgraded: upgradeCheck(() => location.reload()),
};
