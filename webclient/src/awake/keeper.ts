/** A way to keep the screen on. Either call may be repeated, and neither throws: a browser is free to refuse. */
export interface Keeper {
  hold(): void;
  release(): void;
}

/** Calls take effect in the order made, so that a lock which is granted late is still released. */
export function lockKeeper(wakeLock: WakeLock): Keeper {
  let latest: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
  const next = (step: (held: WakeLockSentinel | undefined) => typeof latest): void => {
    latest = latest.then(step).catch(() => undefined);
  };
  return {
    hold: () => next(async (held) => (held && !held.released ? held : wakeLock.request("screen"))),
    release: () => next(async (held) => held?.release().then(() => undefined)),
  };
}
