// How many of her choices were best in each of her latest games, for the chart of her progress.
import type { Storage } from "../plugins.ts";
import type { Study } from "./study.ts";

/** `at` is in milliseconds since 1970. */
export type Counted = [best: number, judged: number, at: number, id: number];

export interface History {
  /** Oldest first. */
  games: Counted[];
}

export const KEPT = 200;

export const isHistory = ({ games }: History) =>
  games.every((game) => game.length === 4 && game.every(Number.isInteger) && game[0] <= game[1]);

export const countedGames = (storage: Storage | undefined) =>
  storage?.read("choices", isHistory)?.games ?? [];

/**
 * Returns what stores the count of a game's one person, and a fuller count after it. A game that has been counted stays as
 * it is, so that nothing is gained by taking back a mistake once it has been shown.
 */
export function counter(storage: Storage | undefined, id: number) {
  const isCounted = countedGames(storage).some((game) => game[3] === id);
  return ({ report, people }: Pick<Study, "report" | "people">) => {
    const { best, judged } = report.accuracy[people[0] === "S" ? 0 : 1];
    if (isCounted || !judged) return;
    const others = countedGames(storage).filter((game) => game[3] !== id);
    void storage?.write("choices", { games: [...others, [best, judged, Date.now(), id]].slice(-KEPT) });
  };
}

/** An id for a game that has none of its own, and is on a new board whenever it is opened. */
export const idOf = (record: string) =>
  [...record].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) | 0, 0);
