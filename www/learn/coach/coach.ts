import { html, nothing } from "lit/html.js";
import type { Hole } from "#wasm";
import type { Activity } from "../../element/extensions.ts";
import { prompt } from "../../element/phrases.ts";
import type { Table } from "../../element/table.ts";
import type { Match } from "../../play/match.ts";
import { announce, exit, guideFocus, leave, picture, saying, teachingOf, tool } from "../panel.ts";
import { contents } from "./contents.ts";
import { type Course, type Exercise, keyOf, sow, type Try, type Unit } from "./course.ts";
import { progressOf } from "./progress.ts";

/** Takes a player through lessons or puzzles: sets a position, lets her try, and says how it went. */
export class Coach implements Activity {
  readonly look = "coached";
  readonly board: Activity["board"];
  private exercise: Exercise;
  /** The choices that have finished on screen, and those with the one that is being sown. */
  private seen: Try | undefined;
  private made: Try | undefined;
  private outcome: "right" | "wrong" | undefined;

  constructor(
    private readonly table: Table,
    private readonly match: Match,
    private readonly course: Course,
    private unit: Unit,
  ) {
    // One person reads both rows, and a preview would do a puzzle's counting for her.
    this.board = { faceToFace: false, ...(course.kind === "puzzle" && { preview: false }) };
    this.exercise = unit.exercises[0];
    this.setOut();
  }

  /** Rings the places that the exercise speaks of. Giving a match its board rubs them out. */
  point() {
    this.match.point(this.exercise.marked ?? []);
  }

  status(): string {
    const { table, match, exercise, seen, outcome } = this;
    const words = teachingOf(table);
    if (match.screen.playing && match.screen.next) return prompt(table.words, match, false);
    if (!seen) return exercise.ask(words);
    if (outcome) return exercise[outcome](words, seen);
    return `${exercise.soFar?.(words, seen) ?? ""} ${table.words.prompt.again("you")}`.trim();
  }

  press(hole: Hole): boolean {
    const { match, outcome, table } = this;
    if (outcome === "wrong") this.begin(this.unit, this.exercise);
    else if (outcome) table.narrator.say(this.status());
    else if (match.legal.includes(hole)) this.made = [sow(match.game.record, hole), ...(this.seen ?? [])];
    return !!outcome;
  }

  shown(action: string | null) {
    const { table, match, exercise, made, course, unit } = this;
    if (!made) return;
    if (exercise.reply && action?.startsWith("S")) return void match.act(exercise.reply);
    this.seen = made;
    this.outcome = exercise.judge(made);
    if (this.outcome) {
      this.seat("nobody");
      match.point(this.outcome === "wrong" ? [made[0].end] : (exercise.markedAfter ?? []));
      guideFocus(table, () =>
        table.frame.root.querySelector<HTMLElement>(".onward")?.focus({ preventScroll: true }),
      );
    }
    announce(table, this.status());
    if (this.outcome !== "right" || exercise !== unit.exercises.at(-1)) return;
    progressOf(table).add(keyOf(course, unit));
    table.emit("congkak-complete", { kind: course.kind, id: unit.id });
  }

  panel() {
    const { table, course, unit, outcome } = this;
    const words = teachingOf(table);
    const [label, run] = this.onward;
    const place = `${course.units.indexOf(unit) + 1}/${course.units.length}`;
    const name = html`<span><small>${place}</small> ${(unit.grade ?? unit.title)(words)}</span>`;
    const list = () => table.showDialog(contents(table, course, unit, (chosen) => this.begin(chosen)));
    const restart = () => this.begin(unit, this.exercise);
    // A refusal stands before the task, which the player still needs.
    const text = [table.aside?.(table.words), this.status()].filter(Boolean).join(" ");
    return html`
      <div class="coach" data-outcome=${outcome ?? nothing} role="group" aria-label=${unit.title(words)}>
        ${saying(text)}
        ${
          table.shows("learn")
            ? html`<button type="button" class="tool unit" part="control" aria-haspopup="dialog"
                title=${table.words.menu[course.kind]} @click=${list}>${picture("list")}${name}</button>`
            : html`<p class="unit">${unit.title(words)}</p>`
        }
        <div class="buttons">
          ${course.kind === "puzzle" ? tool("restart", words.coach.restart, restart, !!this.made) : nothing}
          <button type="button" class="button onward ${outcome ? "primary" : "plain"}" @click=${run}>${label}</button>
          ${exit(table)}
        </div>
      </div>`;
  }

  /** The one thing to do next. It is always the same button, so the focus is never lost. */
  private get onward(): [label: string, run: () => void] {
    const { table, match, course, unit, exercise, outcome } = this;
    const { controls } = table.words;
    const { coach } = teachingOf(table);
    if (match.screen.playing) return [controls.skip, () => match.skip()];
    if (!outcome) return [controls.hint, () => this.hint()];
    if (outcome === "wrong") return [controls.retry, () => this.begin(unit, exercise)];
    const nextExercise = unit.exercises[unit.exercises.indexOf(exercise) + 1];
    const nextUnit = course.units[course.units.indexOf(unit) + 1];
    if (nextExercise) return [coach.next, () => this.begin(unit, nextExercise)];
    if (!table.shows("learn")) return [coach.restart, () => this.begin(unit)];
    return nextUnit ? [coach.next, () => this.begin(nextUnit)] : [coach.play, () => leave(table)];
  }

  /** Rings the solution's next hole, from the start again if the try has left the solution. */
  private hint() {
    const { table, match, exercise } = this;
    const played = this.seen?.map(({ hole }) => hole).reverse() ?? [];
    if (played.some((hole, i) => hole !== exercise.solution[i])) this.setOut();
    const hole = exercise.solution[this.seen?.length ?? 0];
    if (!hole) return;
    match.point([hole]);
    table.remark((words) => words.hint.try(Number(hole.slice(1))));
  }

  private begin(unit: Unit, exercise = unit.exercises[0]) {
    const { table } = this;
    const heading = unit === this.unit ? "" : `${unit.title(teachingOf(table))}. `;
    this.unit = unit;
    this.exercise = exercise;
    this.setOut();
    table.showDialog(undefined);
    guideFocus(table, () => table.frame.board?.focus());
    announce(table, heading + this.status());
  }

  private setOut() {
    const { match, exercise } = this;
    this.seen = this.made = this.outcome = undefined;
    this.table.narrator.reset();
    match.load(exercise.record);
    this.seat("human");
    this.point();
  }

  private seat(south: "human" | "nobody") {
    this.match.configure({ ...this.match.manner, seats: { S: south, N: "nobody" } });
    this.table.frame.configure();
  }
}
