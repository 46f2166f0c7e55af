import { html, nothing } from "lit/html.js";
import type { Place } from "#wasm";
import { trySowing } from "#wasm";
import { learnWords } from "#words/learn";
import { menusWords } from "#words/menus";
import { announce, exit, guideFocus, picture, saying, taskButton } from "../../game/activity/panel.ts";
import { type Course, type Exercise, keyOf, type Try, type Unit } from "../../game/curriculum/course.ts";
import { prompt } from "../../game/element/phrases.ts";
import type { Activity, Stage, Task } from "../../game/element/plugins.ts";
import { KEYS } from "../../game/element/shortcuts.ts";
import type { Ui } from "../../game/element/ui.ts";
import { isHole, numberOf } from "../../game/places.ts";
import { NOBODY } from "../../game/seats/players.ts";
import type { Dialog } from "../../ui/dialog.ts";

/** What has become of a try: it is half made, has ended, or has had a hint. */
export type Turn = "begun" | "right" | "wrong" | "hint";

export type Onward = [label: string, run: () => void];

/** Takes a player through lessons or puzzles: sets a position, lets her try, and says how it went. */
export abstract class Coach<Each extends Unit> implements Activity {
  readonly look = "coached";
  /** One person reads both rows. */
  readonly board: NonNullable<Activity["board"]> = { faceToFace: false };
  readonly keys = {
    [KEYS.hint]: () => this.outcome || this.game.canSkip || this.hint(),
    [KEYS.skip]: () => this.game.skip(),
  };
  private exercise: Exercise;
  /** The choices that have finished on screen, and those with the one that is being sown. */
  private seen: Try | undefined;
  protected made: Try | undefined;
  protected outcome: "right" | "wrong" | undefined;
  protected readonly task: Task | undefined;
  /** Whether this try has had a hint. */
  private hinted = false;

  /** Call `open` next. */
  constructor(
    protected readonly ui: Ui,
    private readonly stage: Stage,
    private readonly course: Course,
    protected unit: Each,
  ) {
    this.task = ui.host.task;
    this.exercise = unit.exercises[this.task?.step ?? 0] ?? unit.exercises[0];
  }

  /** What the heading says, and the dialog that it opens. */
  protected abstract label(): unknown;
  protected abstract dialog(): Dialog;
  /** Where Next leads once the unit is done. */
  protected abstract following(): Onward;
  /** The attribute's value that would open this again. */
  protected address() {
    return this.unit.id;
  }
  /** A line that stands under the task. */
  protected rule?(): string;
  /** What is said after a try's outcome. */
  protected afterword?(): string;
  protected tool?(): unknown;
  /** The unit is new on the board. */
  protected opened?(): void;
  /** Hears of a choice as she makes it, so that leaving while it is sown changes nothing. */
  protected tried?(turn: Turn): void;
  /** A try's outcome is on screen. */
  protected ended?(): void;

  protected get game() {
    return this.stage.game;
  }

  open() {
    this.opened?.();
    this.setOut();
    return this;
  }

  status(): string {
    return [this.text(), !this.made && this.rule?.()].filter(Boolean).join(" ");
  }

  private text(): string {
    const { ui, game, exercise, seen, outcome } = this;
    const words = learnWords(ui);
    if (game.screen.playing && game.screen.next) return prompt(ui.words, game);
    if (!seen) return exercise.ask(words);
    if (outcome) return `${exercise[outcome](words, seen)} ${this.afterword?.() ?? ""}`.trim();
    return `${exercise.soFar?.(words, seen) ?? ""} ${ui.words.prompt.again("you")}`.trim();
  }

  press(hole: Place): boolean {
    const { game, outcome, ui } = this;
    if (outcome === "wrong") this.begin(this.unit, this.exercise);
    else if (outcome) ui.messages.say(this.status());
    else if (isHole(hole) && game.legal.includes(hole)) {
      this.made = [trySowing(game.session.record, hole), ...(this.seen ?? [])];
      this.report(this.made);
    }
    return !!outcome;
  }

  close() {
    this.giveUp();
  }

  shown(action: string | null) {
    const { ui, game, exercise, made, course, unit } = this;
    if (!made) return;
    if (exercise.reply && action !== exercise.reply) return void game.act(exercise.reply);
    this.seen = made;
    this.outcome = exercise.judge(made);
    if (this.outcome) {
      this.ended?.();
      game.configure({ players: NOBODY });
      game.point(this.outcome === "wrong" ? [made[0].end] : (exercise.markedAfter ?? []));
      guideFocus(ui, () => ui.dom.find<HTMLElement>(".onward")?.focus({ preventScroll: true }));
    }
    announce(ui, this.stage, this.status());
    if (this.outcome !== "right" || exercise !== unit.exercises.at(-1)) return;
    // Only what a list shows is ticked.
    if (course.units.includes(unit)) ui.activities.progress.add(keyOf(course, unit));
    ui.dom.emit("congkak-complete", { kind: course.kind, id: unit.id });
  }

  panel() {
    const { ui, unit, outcome } = this;
    const words = learnWords(ui);
    const [label, run] = this.onward;
    // A refusal stands before the task, which the player still needs.
    const text = [ui.messages.remarked?.(ui.words), this.text()].filter(Boolean).join(" ");
    return html`
      <div class="coach" data-outcome=${outcome ?? nothing} ?data-rule=${!!this.rule} role="group" aria-label=${unit.title(words)}>
        ${saying(text, outcome ? "" : this.rule?.())}
        ${this.heading()}
        <div class="buttons">
          ${this.tool?.() ?? nothing}
          <button type="button" class="button onward ${outcome ? "primary" : "plain"}" @click=${run} .textContent=${label}></button>
          ${exit(ui)}
        </div>
      </div>`;
  }

  protected restart() {
    this.begin(this.unit, this.exercise);
  }

  private report(made: Try) {
    const { task, exercise, unit } = this;
    const outcome = exercise.judge(made);
    this.tried?.(outcome ?? "begun");
    if (!outcome) task?.begin();
    if (outcome === "wrong") task?.miss();
    if (outcome !== "right") return;
    if (exercise === unit.exercises.at(-1)) task?.complete();
    else task?.reach(unit.exercises.indexOf(exercise) + 1);
  }

  /** A try that she drops half-way has failed. */
  private giveUp() {
    if (!this.made || this.exercise.judge(this.made)) return;
    this.task?.miss();
    this.tried?.("wrong");
  }

  /** Says which this is, and leads to the others if there are any. */
  private heading() {
    const { ui, course, unit, task } = this;
    const words = learnWords(ui);
    if (task) return taskButton(task, unit.title(words));
    if (!ui.settings.shows("learn")) return html`<p class="unit">${unit.title(words)}</p>`;
    return html`<button type="button" class="tool unit" part="control" aria-haspopup="dialog"
      title=${menusWords(ui).menu[course.kind]} @click=${() => ui.showDialog(this.dialog())}>${picture("list")}${this.label()}</button>`;
  }

  /** The one thing to do next. It is always the same button, so the focus is never lost. */
  private get onward(): Onward {
    const { ui, game, unit, exercise, outcome } = this;
    const { controls } = ui.words;
    const { coach } = learnWords(ui);
    if (game.screen.playing) return [controls.skip, () => game.skip()];
    if (!outcome) return [controls.hint, () => this.hint()];
    if (outcome === "wrong") return [controls.retry, () => this.begin(unit, exercise)];
    const nextExercise = unit.exercises[unit.exercises.indexOf(exercise) + 1];
    if (nextExercise) return [coach.next, () => this.begin(unit, nextExercise)];
    if (this.task) return [coach.next, this.task.next];
    if (!ui.settings.shows("learn")) return [coach.restart, () => this.begin(unit)];
    return this.following();
  }

  /** Rings the solution's next hole, from the start again if the try has left the solution. */
  private hint() {
    const { ui, exercise } = this;
    const played = this.seen?.map(({ hole }) => hole).reverse() ?? [];
    if (played.some((hole, i) => hole !== exercise.solution[i])) this.setOut();
    const hole = exercise.solution[this.seen?.length ?? 0];
    if (!hole) return;
    if (!this.hinted) {
      this.task?.miss();
      this.tried?.("hint");
    }
    this.hinted = true;
    this.game.point([hole]);
    ui.messages.remark((words) => words.hint.try(numberOf(hole)));
  }

  protected begin(unit: Each, exercise = unit.exercises[0]) {
    const { ui } = this;
    const isNew = unit !== this.unit;
    const heading = isNew ? `${unit.title(learnWords(ui))}. ` : "";
    this.giveUp();
    this.unit = unit;
    this.exercise = exercise;
    if (isNew) this.opened?.();
    this.setOut();
    ui.showDialog(undefined);
    guideFocus(ui, () => ui.dom.focusBoard());
    announce(ui, this.stage, heading + this.status());
  }

  private setOut() {
    const { ui, stage, course, exercise } = this;
    this.seen = this.made = this.outcome = undefined;
    this.hinted = false;
    stage.load(exercise.record, { S: "human", N: "nobody" });
    stage.game.point(exercise.marked ?? []);
    ui.host.visiting?.({ [course.kind]: this.address() });
  }
}

/** Says that an attribute names nothing. */
export const refuse = (ui: Ui, about: Course["kind"], value: string, allowed: string) =>
  ui.messages.fail((words) => words.errors.value(about, value.slice(0, 60), allowed), { about });
