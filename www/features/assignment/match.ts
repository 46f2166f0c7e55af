// An assignment's match against the computer.
import { html } from "lit/html.js";
import { assignmentWords } from "#words/assignment";
import { learnWords } from "#words/learn";
import { menusWords } from "#words/menus";
import { guideFocus, taskButton, tool } from "../../game/activity/panel.ts";
import { RULES_ICON, rules } from "../../game/element/dialogs/help.ts";
import { prompt } from "../../game/element/phrases.ts";
import type { Activity, Stage, Task } from "../../game/element/plugins.ts";
import { KEYS } from "../../game/element/shortcuts.ts";
import type { Ui } from "../../game/element/ui.ts";
import { WatchedSession } from "../../game/session/watched.ts";
import { button } from "../../ui/buttons.ts";
import { strokes } from "../../ui/icons.ts";
import type { Match } from "./assignment.ts";
import { recordOf } from "./match-record.ts";

export class MatchTask implements Activity {
  readonly cards = true;
  readonly board = { faceToFace: false };
  readonly keys = { [KEYS.skip]: () => this.stage.game.skip() };

  constructor(
    private readonly ui: Ui,
    private readonly stage: Stage,
    private readonly match: Match,
    private readonly task: Task,
    /** Her game so far, or nothing. */
    record: string,
    private readonly keep: (unfinished: string) => void,
  ) {
    try {
      this.play(record || recordOf(match));
    } catch {
      // A learning platform may have cut it short.
      this.play(recordOf(match));
    }
  }

  /** Only a choice is reported to the task, so a finished game comes back without counting again. */
  get reopen() {
    const { ui, match, task, keep } = this;
    const { record } = this.stage.game.session;
    return () => ui.activities.begin((stage) => new MatchTask(ui, stage, match, task, record, keep)).shown();
  }

  shown() {
    const { ui } = this;
    if (this.stage.game.screen.view.result) guideFocus(ui, () => ui.dom.find(".match .primary")?.focus());
  }

  panel() {
    const { ui, task } = this;
    const { game } = this.stage;
    const help = menusWords(ui).rules.title;
    return html`
      <div class="coach match" role="group" aria-label=${assignmentWords(ui).match}>
        ${taskButton(task, assignmentWords(ui).goals[this.match.goal])}
        <div class="buttons">
          <button type="button" class="tool" part="control" aria-label=${help} title=${help}
            @click=${() => ui.showDialog(rules(ui, game))}>${strokes(RULES_ICON)}</button>
          ${this.onward() ?? tool("last", ui.words.controls.skip, () => game.skip(), game.canSkip)}
        </div>
      </div>`;
  }

  private onward() {
    const { ui } = this;
    const { game } = this.stage;
    const { result } = game.screen.view;
    if (game.canFinish) return button(ui.words.controls.finish, () => game.finishRound());
    if (!result) return undefined;
    if (this.passes(result)) return button(learnWords(ui).coach.next, this.task.next, "primary");
    return button(ui.words.controls.retry, () => this.again(), "primary");
  }

  private passes(result: string) {
    return result === "S" || this.match.goal === "finish";
  }

  private again() {
    const { ui } = this;
    this.play(recordOf(this.match));
    guideFocus(ui, () => ui.dom.focusBoard());
    ui.messages.say(prompt(ui.words, this.stage.game));
  }

  private play(record: string) {
    const session = new WatchedSession(record, (game) => {
      const { result } = game.view();
      this.keep(result ? "" : game.record);
      if (result && this.passes(result)) this.task.complete();
      else if (result) this.task.miss();
    });
    this.stage.join(session, { S: "human", N: this.match.level });
  }
}
