import { dailyPuzzle } from "#rating-wasm";
import { openPanel } from "../../game/activity/panel.ts";
import { find } from "../../game/curriculum/course.ts";
import { fetchNext, isPuzzle } from "../../game/curriculum/packs.ts";
import { type PuzzleUnit, puzzles } from "../../game/curriculum/puzzles.ts";
import { loadRating } from "../../game/curriculum/rating.ts";
import { dayOf } from "../../game/element/streak.ts";
import type { Opening, Ui } from "../../game/element/ui.ts";
import { wholeNumber } from "../../lib/typed.ts";
import { refuse } from "./coach.ts";
import { Ledger } from "./ledger.ts";
import { fetchOrOffer } from "./not-kept.ts";
import { PuzzleCoach, type Way } from "./puzzle-coach.ts";

export const loadPuzzles = () => loadRating().then(() => openPuzzle);

function openPuzzle(ui: Ui, opening: Opening) {
  const { value, byPage } = opening;
  const ledger = new Ledger(ui.host.storage);
  const show = (unit: PuzzleUnit, way: Way) =>
    openPanel(ui, opening, "", (stage) => new PuzzleCoach(ui, stage, unit, ledger, way).open());
  const named = find(puzzles, value, ui.activities.progress.read());
  if (named) return show(named as PuzzleUnit, { inOrder: true });

  // By the local calendar, so that a whole class has the same one all day.
  const day = value === "daily" ? dayOf(new Date()) : undefined;
  const number = day === undefined ? (wholeNumber(value) ?? 0) : dailyPuzzle(day);
  if (value !== "rated" && !isPuzzle(number))
    return refuse(ui, "puzzle", value, "rated, daily, 1, 2, …, count-1, …");

  const [activity, attribute] = [ui.games.activity, ui.settings.read("puzzle")];
  const use = (unit: PuzzleUnit) =>
    ui.games.activity === activity && ui.settings.read("puzzle") === attribute && show(unit, { day });
  if (value === "rated") void ui.fetch(() => fetchNext(ledger.tries, ledger.seed), use, !byPage);
  else void fetchOrOffer(ui, number, use, !byPage);
}
