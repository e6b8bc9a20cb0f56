export const PAPER = "#fffcf4";
export const CREAM = "#f6e9c9";
export const GOLD = "#d9a83e";
export const NAVY = "#1d3160";
export const BLACK = "#161a26";
export const RED = "#c0162c";
export const BURGUNDY = "#6d1427";

/** Paint for a group to pass down. Spread it: Preact's types omit SVG's `color` attribute. */
export function tint(color: string, fill: string): { color: string; fill: string } {
  return { color, fill };
}
