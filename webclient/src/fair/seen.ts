/** A nonce that this tab drew. It is unsure if the bet may have been changed elsewhere since. */
export interface Drawn {
  nonce: string;
  amount: number;
  sure: boolean;
}

/** What this tab saw of a round for itself. */
export interface Seen {
  /** As it was first shown while bets were open. */
  commit?: string;
  /** By seat. */
  nonces: Record<number, Drawn>;
  /** The last cards that lay on the table during play. */
  table?: { up?: string; seats: { seat: number; cards: string[] }[] };
}
