import { html } from "lit/html.js";
import { learnWords } from "#words/learn";
import { type Course, keyOf, type Unit } from "../../game/curriculum/course.ts";
import type { Ui } from "../../game/element/ui.ts";

/** A course as she has done it so far: how far that is, and a button for each unit, ticked if it is done. */
export function ticked<Each extends Unit>(
  ui: Ui,
  course: Course,
  current: Each,
  choose: (unit: Each) => void,
) {
  const { coach } = learnWords(ui);
  const progress = ui.activities.progress.read();
  const isDone = (unit: Unit) => progress.includes(keyOf(course, unit));
  return {
    soFar: coach.progress(course.units.filter(isDone).length, course.units.length),
    entry: (unit: Each, name: string, text = name) => html`
      <button type="button" class="button plain" aria-current=${unit === current} ?data-done=${isDone(unit)}
        aria-label=${isDone(unit) ? `${name}, ${coach.done}` : name} @click=${() => choose(unit)}>${text}</button>`,
  };
}
