import { learnWords } from "#words/learn";
import { fetchPuzzle } from "../../game/curriculum/packs.ts";
import type { PuzzleUnit } from "../../game/curriculum/puzzles.ts";
import type { Ui } from "../../game/element/ui.ts";

/** Fetches one puzzle. If it is not on the device and does not arrive, says so and offers one that is. */
export function fetchOrOffer(ui: Ui, number: number, use: (unit: PuzzleUnit) => void, cancellable = false) {
  // A host that shows one puzzle alone wants no other, and is offered "Try again".
  if (!ui.settings.shows("learn")) return ui.fetch(() => fetchPuzzle(number), use, cancellable);
  const offer = () =>
    ui.messages.fail((words) => `${learnWords(ui).puzzles.notKept} ${words.errors.connection}`, {
      about: "part",
      command: {
        label: () => learnWords(ui).puzzles.forHer,
        run: () => ui.activities.open("puzzle", "rated"),
      },
    });
  return ui.fetch(
    () =>
      fetchPuzzle(number).then(
        (unit) => () => use(unit),
        () => offer,
      ),
    (goOn) => goOn(),
    cancellable,
  );
}
