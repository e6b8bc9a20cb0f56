import type { JSX } from "preact";
import { HostPage } from "../host/page";

export function pageAt(): JSX.Element {
  return <HostPage />;
}
