import { html } from "lit/html.js";
import { learnWords } from "#words/learn";
import { menusWords } from "#words/menus";
import { linkField } from "../../game/activity/link.ts";
import { openPanel, soundSwitch } from "../../game/activity/panel.ts";
import { find, type Unit } from "../../game/curriculum/course.ts";
import { lessons } from "../../game/curriculum/lessons.ts";
import type { Opening, Ui } from "../../game/element/ui.ts";
import type { Dialog } from "../../ui/dialog.ts";
import { Coach, type Onward, refuse } from "./coach.ts";
import { ticked } from "./ticked.ts";

const { units } = lessons;

class LessonCoach extends Coach<Unit> {
  protected label() {
    const { ui, unit } = this;
    return html`<span><small>${units.indexOf(unit) + 1}/${units.length}</small> ${unit.title(learnWords(ui))}</span>`;
  }

  protected following(): Onward {
    const { coach } = learnWords(this.ui);
    const next = units[units.indexOf(this.unit) + 1];
    return next ? [coach.next, () => this.begin(next)] : [coach.play, () => this.ui.activities.leave()];
  }

  /** Every lesson, with those that are done ticked. */
  protected dialog(): Dialog {
    const { ui } = this;
    const link = linkField(ui, { lesson: this.unit.id });
    const body = () => {
      const words = learnWords(ui);
      const { soFar, entry } = ticked(ui, lessons, this.unit, (unit) => this.begin(unit));
      return html`
        <p>${soFar}</p>
        <div class="units" data-kind="lesson">${units.map((unit, i) => entry(unit, `${i + 1}. ${unit.title(words)}`))}</div>
        ${soundSwitch(ui)}
        ${link()}`;
    };
    return { title: () => menusWords(ui).menu.lesson, body };
  }
}

export function openLesson(ui: Ui, opening: Opening) {
  const unit = find(lessons, opening.value, ui.activities.progress.read());
  if (unit) openPanel(ui, opening, "", (stage) => new LessonCoach(ui, stage, lessons, unit).open());
  else refuse(ui, "lesson", opening.value, units.map(({ id }) => id).join(", "));
}
