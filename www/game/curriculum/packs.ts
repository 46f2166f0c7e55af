// All puzzles but the graded ones come in small packs, which are fetched as they are wanted.
import { nextPuzzle, type PuzzleTry, packOf, packsToKeep } from "#rating-wasm";
import type { Puzzle } from "#wasm";
import { inTime } from "../../lib/download.ts";
import { graded, type PuzzleUnit, unitOf } from "./puzzles.ts";

/** Milliseconds. A weak signal seldom fails outright, and another puzzle will do. */
const PATIENCE = 2500;

async function fetchPack(pack: number) {
  const file = await import(`./packs/${pack}.generated.json`);
  return (file.default.puzzles as Puzzle[]).map((puzzle) => unitOf(puzzle, Number(puzzle.id)));
}

export const isPuzzle = (number: number) => packOf(number) !== undefined || !!graded[number - 1];

/** Rejects if its pack does not arrive. */
export async function fetchPuzzle(number: number) {
  const pack = packOf(number);
  const units = pack === undefined ? graded : await fetchPack(pack);
  return units.find((unit) => unit.number === number) as PuzzleUnit;
}

/** The one that suits her. With no signal, it is the one that suits her best of those on the device, but for those just `met`. */
export async function fetchNext(tries: readonly PuzzleTry[], seed: number, met: readonly number[] = []) {
  try {
    return await inTime(fetchPuzzle(nextPuzzle(tries, [], seed)), PATIENCE);
  } catch {
    const packs = packsToKeep(tries, undefined).map((pack) =>
      inTime(fetchPack(pack), PATIENCE / 2).catch(() => []),
    );
    // A repeat adds no try, so without this the same one would be chosen for ever.
    const recent = met.slice(1 - graded.length);
    const units = [graded, ...(await Promise.all(packs))]
      .flat()
      .filter(({ number }) => !recent.includes(number));
    const among = units.map(({ number, rating }): PuzzleTry => [number, rating, 0, 0]);
    const chosen = nextPuzzle(tries, among, seed);
    return units.find(({ number }) => number === chosen) as PuzzleUnit;
  }
}
