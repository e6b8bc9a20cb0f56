export const fair = {
  title: "Verify this deal",
  verdicts: {
    passed: "This browser worked out the same cards for itself.",
    failed: "What the server says of this deal does not add up.",
    unknown: "Nothing looks wrong, but this tab did not see enough of the round to be sure.",
  },
  workings: "Show the numbers",
  findings: { passed: "passed", failed: "failed", unknown: "could not check" },
  steps: {
    commit: "The secret was fixed before the bets",
    nonce: "Your own random number went in",
    seed: "Together they give the seed",
    cards: "The seed gives the cards on the table",
    shoe: "The cards gone are those that this tab saw go",
  },
  values: {
    secret: "Secret, shown after the round",
    hashed: "Its SHA-256, computed here",
    commit: "Commit",
    mine: "Drawn by this tab",
    nonces: "Nonces of all seats",
    computed: "Computed here",
    seed: "Seed from the server",
    decks: "Decks in the shoe",
    cards: "Shuffled here, in dealing order",
    piles: "Dealt into piles: a line for each seat, then the dealer’s",
    gone: "Cards gone, from the server",
    tallied: "Cards gone, added up here",
  },
  unknown: {
    commit: "This tab did not see the commit while bets were open, or no longer has it.",
    nonce: "This tab did not draw a nonce of this round, or no longer has it.",
    shoe: "This tab saw none of them go, or no longer has its tally.",
  } as Record<string, string>,
  onTrust: (cards: number): string => `It takes the server’s word for ${cards} that went while it was away.`,
  meaning: [
    [
      "What a pass proves:",
      "the cards were fixed at the deal, by a secret chosen before the bets. Nothing you did afterwards changed their order.",
    ],
    [
      "What it does not:",
      "someone who alters the server could look at the cards, or steer them through a seat of their own. This page comes from that server too.",
    ],
  ],
};
