import { type PuzzleTry, puzzleCounts, puzzleStandings, type Standing } from "#rating-wasm";
import type { PuzzleUnit } from "../../game/curriculum/puzzles.ts";
import { HINTED, latest, MISSED, SOLVED, storedTries, withTries } from "../../game/curriculum/tries.ts";
import type { Storage } from "../../lib/store/store.ts";
import type { Turn } from "./coach.ts";

/** Enters her first try at each puzzle. With no storage it lasts while the puzzles are open. */
export class Ledger {
  private unstored: PuzzleTry[] = [];
  private readonly visitor = Math.random() * 2 ** 32;
  /** The try that is half made. It stands as missed meanwhile, so that leaving does not dodge it. */
  private half: PuzzleTry | undefined;

  constructor(private readonly storage: Storage | undefined) {}

  /** As they are now: another tab may have added some. */
  get tries() {
    return this.storage ? storedTries(this.storage) : this.unstored;
  }

  /** Hers for good, so that a reload deals the same puzzle, and her neighbour gets another. */
  get seed() {
    return (this.storage ? (this.tries[0]?.[3] ?? 0) : this.visitor) >>> 0;
  }

  get standing() {
    return puzzleStandings(this.tries).at(-1) as Standing;
  }

  /** Her try at a puzzle, if she has had it too lately for another to count. */
  earlier({ number }: PuzzleUnit) {
    const { tries } = this;
    return puzzleCounts(tries, number) ? undefined : tries.filter(([puzzle]) => puzzle === number).at(-1);
  }

  /** Says whether this was part of her first try. */
  enter(unit: PuzzleUnit, turn: Turn) {
    const earlier = this.earlier(unit);
    const isFirst = !earlier || `${earlier}` === `${this.half}`;
    // A later hint is noted too, so that the daily puzzle owns up to it after a reload.
    if (!isFirst && (turn !== "hint" || earlier[2] === SOLVED)) return false;
    const result = turn === "hint" ? HINTED : turn === "right" ? SOLVED : MISSED;
    // A time before 1970 would read back as damage.
    const entry: PuzzleTry = [unit.number, unit.rating, result, earlier?.[3] ?? Math.max(0, Date.now())];
    this.half = turn === "begun" ? entry : undefined;
    const stored = latest(withTries(this.tries, [entry]));
    this.unstored = stored.tries;
    void this.storage?.write("puzzles", stored);
    return isFirst;
  }
}
