// What a target lacks and the client can do without. An entry covers all that the data files under it.

const ANYWHERE = "";

/** Each row has a part of a path, and then the features that such files may use. */
const OPTIONAL = [
  // Lines break less evenly.
  [ANYWHERE, "css.properties.text-wrap", "css.properties.word-break.auto-phrase"],
  // The browser's own look stays.
  [ANYWHERE, "css.properties.accent-color", "css.properties.scrollbar-color", "css.properties.scrollbar-width"],
  // A browser that lacks these has no forced colours, no flash on a tap, or no pointer.
  [ANYWHERE, "css.at-rules.media.forced-colors", "css.properties.forced-color-adjust"],
  [ANYWHERE, "css.properties.-webkit-tap-highlight-color", "css.properties.cursor"],

  // These look before they use.
  ["src/awake/", "api.Navigator.wakeLock", "api.WakeLock", "api.WakeLockSentinel"],
  ["nosleep.js/", "api.Navigator.wakeLock", "api.WakeLock", "api.WakeLockSentinel"],
  ["src/game/sound.ts", "api.Navigator.vibrate"],
  ["@noble/hashes/", "api.scheduler", "api.Scheduler"],
  // These only set a property, which does no harm where it means nothing.
  ["src/awake/video.ts", "api.Element.ariaHidden", "api.HTMLMediaElement.disableRemotePlayback"],
  ["@preact/signals", "javascript.builtins.Symbol.dispose"],
  // Every player's browser has it, and the TV draws no picture.
  ["src/podium/picture.ts", "api.CanvasRenderingContext2D.roundRect"],
];

export function isOptional(feature, path) {
  const covers = (entry) => `${feature}.`.startsWith(`${entry}.`);
  return OPTIONAL.some(([where, ...entries]) => path.includes(where) && entries.some(covers));
}
