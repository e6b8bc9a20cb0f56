import type { Status } from "../wire.gen";

export function isOn(status: Status | undefined): boolean {
  return status === "running" || status === "closing";
}
