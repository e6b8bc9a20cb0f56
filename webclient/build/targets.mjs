// The oldest browsers that the client works in, by their names in MDN's compatibility data.

/** The players' pages. */
const PLAYERS = { chrome: "111", firefox: "121", safari: "16", safari_ios: "16" };

/** The TV's pages. They share their scripts with all the others, so this holds for every script. */
export const TV = { ...PLAYERS, chrome: "87", firefox: "102" };

/** What esbuild needs to rewrite newer syntax. It would put off a newer regular expression, to fail when it runs. */
export const LOWERING = {
  target: ["es2022", ...Object.entries(TV).map(([browser, version]) => browser.replace("safari_", "") + version)],
  logOverride: { "unsupported-regexp": "error" },
  supported: {
    // Every target has \p{…}. esbuild counts only those that know the latest Unicode.
    "regexp-unicode-property-escapes": true,
    // Lowering costs the first load 1 KB, for one bug that script-features.mjs looks for instead.
    "optional-chain": true,
  },
};

/** The styles that a TV can do without are kept in a folder of their own. */
export function targetsOfStyle(path) {
  return path.includes("styles/players/") ? PLAYERS : TV;
}
