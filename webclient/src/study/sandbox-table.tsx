import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { stayAside } from "../game/live";
import { Session } from "../game/session";
import type { OwnControls } from "../table/dock-stage";
import { TablePage } from "../table/page";
import { text } from "../text";
import { Waiting } from "../ui/waiting";
import type { Deal } from "./deal";
import { type Purpose, Sandbox } from "./sandbox";

type Props = { deal: Deal } & Omit<Purpose, "active"> & OwnControls;

export function SandboxTable({ deal, controls, ending, ...purpose }: Props): JSX.Element {
  // Another deal or another try is another component, by its key.
  const session = useMemo(
    () => new Session((listener) => new Sandbox(deal, { ...purpose, active: stayAside }, listener)),
    [],
  );
  useEffect(() => () => session.close(), [session]);
  if (session.loaded) return <TablePage session={session} own={{ controls, ending }} />;
  const { trouble, broken } = session.sandbox?.failure.value ?? {};
  if (broken) return <Waiting title={text.replay.broken} trouble={trouble} />;
  return <Waiting title={purpose.title()} trouble={trouble} retry={() => session.sandbox?.open()} />;
}
