/** Hands that most people get wrong, for a player with few mistakes of their own. */
export const TRICKY_CELLS = [
  "hard 16|T",
  "hard 12|2",
  "hard 12|4",
  "hard 13|2",
  "hard 11|T",
  "hard 9|3",
  "soft 18|9",
  "soft 17|7",
  "pairs 9|7",
  "pairs 8|9",
  "pairs 5|6",
];
