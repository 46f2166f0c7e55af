import { dailyPuzzle } from "#rating-wasm";
import { openPanel } from "../../game/activity/panel.ts";
import { isBare } from "../../game/curriculum/course.ts";
import { fetchNext, fetchPuzzle, isPuzzle } from "../../game/curriculum/packs.ts";
import { graded, type PuzzleUnit } from "../../game/curriculum/puzzles.ts";
import { loadRating } from "../../game/curriculum/rating.ts";
import { dayOf } from "../../game/element/streak.ts";
import type { Opening, Ui } from "../../game/element/ui.ts";
import { wholeNumber } from "../../lib/typed.ts";
import { refuse } from "./coach.ts";
import { Ledger } from "./ledger.ts";
import { PuzzleCoach } from "./puzzle-coach.ts";

export const loadPuzzles = () => loadRating().then(() => openPuzzle);

function openPuzzle(ui: Ui, opening: Opening) {
  const { value, byPage } = opening;
  const ledger = new Ledger(ui.host.storage);
  // By the local calendar, so that a whole class has the same one all day.
  const day = value === "daily" ? dayOf(new Date()) : undefined;
  const number = day === undefined ? (wholeNumber(value) ?? 0) : dailyPuzzle(day);
  const named = graded.find(({ id }) => id === value) ?? graded[number - 1];
  const show = (unit: PuzzleUnit) =>
    openPanel(ui, opening, "", (stage) => new PuzzleCoach(ui, stage, unit, ledger, day, !!named).open());
  if (named) return show(named);
  if (!isBare(value) && !isPuzzle(number)) return refuse(ui, "puzzle", value, "daily, 1, 2, …, count-1, …");

  const [activity, attribute] = [ui.games.activity, ui.settings.read("puzzle")];
  const isStillWanted = () => ui.games.activity === activity && ui.settings.read("puzzle") === attribute;
  void ui.fetch(
    () => (isBare(value) ? fetchNext(ledger.tries, ledger.seed) : fetchPuzzle(number)),
    (unit) => isStillWanted() && show(unit),
    !byPage,
  );
}
