import { useEffect, useMemo, useState } from "preact/hooks";
import { startSound } from "../game/audio";
import { Session } from "../game/session";
import { browser } from "../net/browser";
import { Connection } from "../net/connection";

const LOOK_EVERY_MS = 500;
/** The least and the most time for which one table is shown. */
const SHORTEST_MS = 10_000;
const LONGEST_MS = 40_000;
/** How long a table stays after its round, for the result to be seen. */
const RESULT_MS = 3500;

export function watchTable(code: string): Session {
  return new Session((listener) => new Connection(browser, code, listener, true), true);
}

const isShowable = (session: Session | undefined): session is Session => session?.loaded === true && !session.ended;

/** Shows tables in turn, and cuts between rounds. The next is watched already, so that a cut shows no empty felt. */
export function useCamera(codes: string[]): Session | undefined {
  const [chosen, choose] = useState<string | undefined>(undefined);
  const at = Math.max(0, codes.indexOf(chosen ?? ""));
  const [code, nextCode] = [codes[at], codes[(at + 1) % codes.length]];
  const watched = useMemo(() => new Map<string, Session>(), []);
  const [session, next] = [code, nextCode].map((one) => {
    if (one && !watched.has(one)) watched.set(one, watchTable(one));
    return watched.get(one ?? "");
  });
  const keepOnly = (...kept: (string | undefined)[]): void => {
    for (const [code, session] of watched) {
      if (kept.includes(code)) continue;
      watched.delete(code);
      session.close();
    }
  };
  useEffect(() => keepOnly(code, nextCode), [code, nextCode]);
  useEffect(() => {
    startSound();
    return () => keepOnly();
  }, []);

  const shown = useMemo(() => ({ since: performance.now(), busyAt: 0 }), [code]);
  useEffect(() => {
    choose(code);
    const timer = setInterval(() => {
      const now = performance.now();
      if (isShowable(session) && (session.view.movingMs > 0 || session.view.state.phase !== "betting"))
        shown.busyAt = now;
      const atRest = now - shown.since > SHORTEST_MS && now - shown.busyAt > RESULT_MS;
      if (isShowable(next) && (atRest || now - shown.since > LONGEST_MS)) choose(nextCode);
    }, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [code, nextCode]);
  return isShowable(session) ? session : undefined;
}
