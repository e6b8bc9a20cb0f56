import type { Sitter } from "../wire.gen";

/** Each of those at a table once, however many seats they have. */
export function peopleAmong(seated: Sitter[]): Sitter[] {
  return [...new Map(seated.map((sitter) => [sitter.name, sitter])).values()];
}
