/** A nonce that this tab drew. It is unsure if the bet may have been changed elsewhere since. */
export interface Drawn {
  nonce: string;
  amount: number;
  sure: boolean;
}

/** The cards gone from a shoe that lasts, as this tab added them up. */
export interface Tally {
  gone: string;
  /** How many of them went while it was not looking. */
  unseen: number;
}

/** What this tab saw of a round for itself. */
export interface Seen {
  /** As it was first shown while bets were open. */
  commit?: string;
  tally?: Tally;
  /** By seat. */
  nonces: Record<number, Drawn>;
  /** The last cards that lay on the table during play. */
  table?: { up?: string; seats: { seat: number; cards: string[] }[] };
}
