import type { GameEvent, Hole, Place, Side, Snapshot } from "#wasm";

export type Counters = "marbles" | "tamarind" | "saga" | "cowries";

/** The brief captions that appear where something happens. */
export type Caption = "home" | "relay" | "capture" | "stop" | "slip" | "burn";

/** How the board looks and behaves. Any field may change at any time, even in mid-sowing. */
export interface BoardConfig {
  counters: Counters;
  /** Whether the number of seeds stands beside each hole and store. */
  counts: boolean;
  /** Whether hover, focus and a long press show where the first handful ends. */
  preview: boolean;
  /** A multiplier; `Infinity` finishes everything at once. */
  speed: number;
  sound: boolean;
  /** Turns North's text round, for a screen lying between two people. */
  faceToFace: boolean;
  /** The sides whose player lets each seed go herself. */
  byHand: readonly Side[];
  captions: Record<Caption, string>;
  /** The accessible name of a hole or store; `seeds` is null for a burnt hole. */
  label(place: Place, seeds: number | null): string;
}

/** What the board invites the players to do. The board is told this; it knows no rule. */
export interface Offer {
  /** The holes that may be lifted now. It can be non-empty while something plays (race pace). */
  legal: readonly Hole[];
  /** A hole that has been chosen but not yet lifted. */
  chosen?: Hole | undefined;
  /** Places to point at, for a hint or a lesson. */
  marked?: readonly Place[] | undefined;
}

export interface BoardListener {
  /** A hole was pressed, legal or not, other than to let a seed go. */
  press(hole: Hole): void;
  /** Where the first handful from a legal hole ends. */
  landing(hole: Hole): Place | undefined;
  /** An event has just taken effect on screen, leaving these stores. Skipping reports only the last. */
  shown(event: GameEvent, stores: readonly [number, number]): void;
  /** Sowing by hand: the hand waits to let a seed go at `next`; undefined once it no longer waits. */
  waiting(next: Place | undefined): void;
  /** Sowing by hand: the seed was offered to a place where it cannot go. */
  misplaced(place: Place): void;
  /**
   * Sowing by hand: the seed of this drop was let go over its `slip` hole instead. Returns the
   * events that replace that drop and all after it, or undefined to treat it as misplaced.
   */
  slip(drop: GameEvent): GameEvent[] | undefined;
}

/** The board as its owner sees it. */
export interface BoardApi {
  configure(config: Partial<BoardConfig>): void;
  /** Jumps to a position and abandons whatever is playing. Seeds that need not move stay put. */
  show(snapshot: Snapshot): void;
  offer(offer: Offer): void;
  /** Plays events from what is on screen. True once they have finished, false if abandoned. */
  play(events: readonly GameEvent[]): Promise<boolean>;
  /** Stays set from one `play` to the next. */
  paused: boolean;
  /** While paused, plays one tick. */
  step(): void;
  /** Finishes what is playing at once, even when paused or sowing by hand. */
  skip(): void;
  /** Moves the focus to the nearest legal hole, without scrolling. */
  focus(): void;
  /** Releases every listener, observer, timer and bitmap. */
  destroy(): void;
}
