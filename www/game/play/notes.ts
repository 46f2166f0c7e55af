import type { BySide, Side } from "#wasm";

/** A player's score, and then her opponent's. */
export type Score = [own: number, others: number];

/** What the page knows about a game that its record does not say. The app saves it; a link has none. */
export interface Notes {
  /** Tells this match from any other, so that a tally counts it once. */
  id?: number;
  /** What two people at one screen are called. */
  names?: Partial<Record<Side, string>> | undefined;
  /** It was dealt as a fair start or a fair pair. */
  fair?: {
    /** The seeds moved to South's store from North's; negative for the other way. */
    handicap: number;
    /** Only for old-pairs.ts: in a pair's first round, the record of the second. */
    next?: string;
    /** Only for old-pairs.ts: in a pair's second round, the totals of the first. */
    first?: BySide<number>;
  };
  /** The score that a friend's link has dared her to beat. */
  dare?: Score | undefined;
  /** The last round that `auto` has weighed. Absent if it is not to learn from this game. */
  learnt?: number;
  /** She has had a hint or taken a move back, so it is no measure of her strength. */
  helped?: true;
  /** For each round that the computer finished for a person: how many actions came before it took over. */
  finished?: Record<number, number>;
}
