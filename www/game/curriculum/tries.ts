// Her first tries at puzzles. Only they are stored: her rating and its history follow from them.
import type { PuzzleTry } from "#rating-wasm";
import type { Storage } from "../../lib/store/store.ts";

export const [MISSED, SOLVED, HINTED] = [0, 1, 2] as const;

/** Oldest first. */
export interface StoredTries {
  tries: PuzzleTry[];
}

/** Older ones no longer bear on her rating. */
const MOST = 3000;

const isTry = (each: PuzzleTry) =>
  each.length === 4 && each.every((n) => Number.isSafeInteger(n) && n >= 0) && each[2] <= HINTED;

export const areTries = ({ tries }: StoredTries) =>
  Array.isArray(tries) && tries.every((each) => Array.isArray(each) && isTry(each));

export const storedTries = (storage: Storage | undefined) => storage?.read("puzzles", areTries)?.tries ?? [];

/** Adds tries. One that is there already keeps the further result: from missed to solved, or to hinted. */
export function withTries(mine: readonly PuzzleTry[], more: readonly PuzzleTry[]) {
  const all = new Map<string, PuzzleTry>();
  for (const each of [...mine, ...more]) {
    const [puzzle, , result, at] = each;
    if (result >= (all.get(`${puzzle} ${at}`)?.[2] ?? MISSED)) all.set(`${puzzle} ${at}`, each);
  }
  return [...all.values()];
}

export const latest = (tries: PuzzleTry[]): StoredTries => ({ tries: tries.slice(-MOST) });

export const mergeTries = (mine: StoredTries, theirs: StoredTries) =>
  latest(withTries(mine.tries, theirs.tries).sort((a, b) => a[3] - b[3]));
