// What page-speed.mjs runs inside the page. It must cost the page next to nothing, so it uses none of Playwright's
// locators, and it finds buttons by their keys, which every release has alike.

/** Keeps the browser's own timings, how long each tap's first change took to be painted, and when a usable Sit was. */
export function observe() {
  const seen = { event: [], longtask: [], "layout-shift": [] };
  window.seen = seen;
  for (const [type, entries] of Object.entries(seen))
    new PerformanceObserver((list) => entries.push(...list.getEntries())).observe({ type, durationThreshold: 16 });
  const painted = () =>
    new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));
  window.effects = [];
  addEventListener(
    "click",
    ({ timeStamp }) => {
      const changes = new MutationObserver(async () => {
        changes.disconnect();
        window.effects.push((await painted()) - timeStamp);
      });
      changes.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    },
    { capture: true },
  );
  window.sitShown = new Promise((resolve) => {
    const changes = new MutationObserver(() => {
      if (!document.querySelector('.dock [aria-keyshortcuts~="T"]:not([aria-disabled])')) return;
      changes.disconnect();
      resolve(painted());
    });
    changes.observe(document, { subtree: true, childList: true, attributeFilter: ["aria-disabled"] });
  });
}

/** Resolves to the first of some keys whose button takes taps, with the middle of that button. */
export function firstOffered(keys) {
  return new Promise((resolve) => {
    const timer = setInterval(() => {
      for (const key of keys) {
        const button = document.querySelector(`.dock [aria-keyshortcuts~="${key}"]:not([aria-disabled])`);
        if (!button) continue;
        clearInterval(timer);
        const { x, y, width, height } = button.getBoundingClientRect();
        return resolve({ key, x: x + width / 2, y: y + height / 2 });
      }
    }, 100);
  });
}

/** What has happened since some moment. A tap is as slow as the slowest of its events. */
export function timingsSince(start) {
  const since = (type) => window.seen[type].filter(({ startTime }) => startTime >= start);
  const taps = new Map();
  for (const { interactionId: id, duration } of since("event"))
    if (id) taps.set(id, Math.max(duration, taps.get(id) ?? 0));
  return {
    taps: [...taps.values()],
    effects: window.effects,
    longTasks: since("longtask").map(({ startTime, duration }) => ({ at: Math.round(startTime), duration })),
    shifts: since("layout-shift").map(({ value, hadRecentInput, sources }) => ({
      value,
      afterTap: hadRecentInput,
      moved: sources.map(({ node }) => node?.getAttribute?.("class") ?? node?.nodeName).join(", "),
    })),
  };
}
