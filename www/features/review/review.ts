import { html, nothing } from "lit/html.js";
import type { Mistake, Round } from "#wasm";
import { learnWords } from "#words/learn";
import { menusWords } from "#words/menus";
import { exit, saying } from "../../game/activity/panel.ts";
import type { BoardView } from "../../game/board/types.ts";
import { roundResult } from "../../game/element/phrases.ts";
import type { Activity, Stage } from "../../game/element/plugins.ts";
import type { Opening, Ui } from "../../game/element/ui.ts";
import { numberOf } from "../../game/places.ts";
import { moveName, type Naming, slider, stepButtons, unnamed, whereabouts, wordedTool } from "./controls.ts";
import { Judging } from "./judging.ts";
import { more } from "./more.ts";
import { moveList, verdictText } from "./moves.ts";
import { plot } from "./plot.ts";
import { ReviewedGame } from "./reviewed-game.ts";
import { sidesOf } from "./sides.ts";
import { Stepper } from "./stepper.ts";

/** A place in the game under review. */
interface Spot {
  round: Round;
  index: number;
}

/** Steps through a game, with who was winning, the choices that threw a round away, and better lines. */
export class Review implements Activity {
  readonly look = "coached reviewing";
  readonly board: Partial<BoardView>;
  private readonly stepper: Stepper;
  private reviewed: ReviewedGame;
  private judging: Judging;
  private who: Naming;
  /** While a better line is on the board: the mistake that it replaces. */
  private branch: Spot | undefined;

  constructor(
    private readonly ui: Ui,
    private readonly stage: Stage,
    private opening: Opening,
  ) {
    const { record, value } = opening;
    const { hers, address, who } = sidesOf(ui, opening);
    this.board = { faceToFace: false, nearest: hers ?? "S" };
    this.who = who;
    this.reviewed = new ReviewedGame(record);
    this.stepper = new Stepper(ui, stage, this.reviewed, () => this.arrived(), this.who);
    this.judging = this.newJudging();
    ui.host.visiting?.({ review: address }, record);
    this.openAt(value);
  }

  get running() {
    return this.stepper.running;
  }

  status(): string {
    const { ui, stepper, who, branch } = this;
    const { review } = learnWords(ui);
    const { round, index } = stepper;
    const where = whereabouts(ui, stepper, who);
    if (branch) {
      const next = index < branch.index && round.moves[index];
      if (next) return review.lineStarts(moveName(ui, next, who));
      return `${review.inLine} ${where} ${this.result ?? ""}`.trim();
    }
    const verdicts = this.judging.of(round);
    const [verdict, mistake] = [verdicts.moments[index]?.verdict, verdicts.moments[index]?.mistake];
    if (mistake) {
      const hole = numberOf(mistake.line[0]);
      return `${where} ${mistake.proved ? review.threw(mistake.lost, hole) : review.mayHaveThrown(hole)}`;
    }
    if (!this.reviewed.actions && !this.stage.game.view.fromPosition) return review.empty;
    const awaited = round.moments[index]?.choose.length ? review.judging : "";
    return `${where} ${this.result ?? (verdict ? verdictText(ui, verdict, who) : awaited)}`.trim();
  }

  press() {
    if (this.ui.settings.shows("new")) this.ui.messages.remark(() => learnWords(this.ui).review.watching);
    return true;
  }

  close() {
    this.stepper.stop();
    this.judging.stop();
  }

  panel() {
    const { ui, stepper, branch, judging } = this;
    const { review } = learnWords(ui);
    const { round, index } = branch ?? stepper;
    judging.follow(round);
    const verdicts = judging.of(round);
    const mistake = verdicts.moments[index]?.mistake;
    const list = () => ui.showDialog({ title: () => learnWords(ui).review.moves, body: () => this.list() });
    const others = () =>
      ui.showDialog(
        more(ui, this.stage.game, this.reviewed.record(), stepper.record, (record) => this.load(record)),
      );
    const swap = () => (branch ? this.goTo(index, round.number) : mistake && this.explore(mistake));
    const scrubbed = branch ? nothing : slider(ui, stepper, this.who);
    return html`
      <div class="review" role="group" aria-label=${menusWords(ui).menu.review}>
        <div class="comment">
          ${saying(ui.messages.remarked?.(ui.words) ?? this.status())}
          ${mistake || branch ? html`<button type="button" class="button primary" @click=${swap}>${branch ? review.leaveLine : review.better}</button>` : nothing}
        </div>
        <div class="plot">${plot(verdicts, index)}${scrubbed}</div>
        <div class="buttons">
          ${wordedTool("list", review.moves, list)}${stepButtons(ui, stepper, wordedTool)}${wordedTool("more", review.more, others)}${exit(ui)}
        </div>
        <div class="side"><h2>${menusWords(ui).menu.review}</h2>${this.list()}</div>
      </div>`;
  }

  /** How the round came out, when the board shows its end. */
  private get result(): string | undefined {
    const { round, index } = this.stepper;
    return (
      (round.moments[index]?.ended && round.result && roundResult(this.ui.words, round.result, this.who)) ||
      undefined
    );
  }

  private list() {
    const { ui, reviewed, judging, who } = this;
    const { round, index } = this.branch ?? this.stepper;
    const choose = (moment: number) => {
      ui.showDialog(undefined);
      this.goTo(moment, round.number);
    };
    const chooseRound = (number: number) => this.goTo(0, number);
    return moveList(ui, {
      reviewed,
      round,
      index,
      judging,
      who,
      choose,
      chooseRound,
      retry: () => this.retry(),
    });
  }

  /** Opens the match's mistakes. Closing them comes back to this move. */
  private retry() {
    const { ui, opening } = this;
    const { round, index } = this.branch ?? this.stepper;
    const { hers, address } = sidesOf(ui, opening);
    const record = opening.own ? undefined : opening.record;
    const back = () =>
      ui.activities.open("review", `${address}${round.number}.${index}`, record, opening.origin);
    void ui.activities.open("review", "mistakes", record, { side: hers, back });
  }

  private newJudging() {
    return new Judging(this.ui, this.reviewed, (index) => {
      const { ui, stepper, branch } = this;
      const awaited = index === stepper.index && !branch && !stepper.running;
      if (awaited && ui.dom.hasFocus) ui.messages.say(this.status());
    });
  }

  /** A value of ROUND.MOVE opens the review at that move, if the game has that round. */
  private openAt(value: string) {
    const { reviewed, stepper, stage } = this;
    const [round = 0, move = 0] = /(\d+)\.(\d+)$/.exec(value)?.slice(1).map(Number) ?? [];
    if (round < reviewed.first || round > reviewed.last) return;
    stepper.round = reviewed.round(round);
    stepper.index = Math.min(move, stepper.round.moves.length);
    stepper.show();
    stage.game.point(stepper.move?.holes ?? []);
  }

  private goTo(index: number, round: number) {
    this.branch = undefined;
    this.stepper.goTo(index, round, this.reviewed);
  }

  /** Puts the better line on the board, ready to be played out. */
  private explore({ line }: Mistake) {
    const { round, index } = this.stepper;
    this.branch = { round, index };
    this.stepper.goTo(
      index - 1,
      round.number,
      this.reviewed.branch(round.moments[index - 1]?.played ?? 0, line),
    );
  }

  /** Reviews another record, without touching the player's own game. A bad one throws and changes nothing. */
  private load(record: string) {
    this.reviewed = new ReviewedGame(record);
    this.opening = { ...this.opening, record, own: false, value: "", origin: undefined };
    this.judging.stop();
    this.who = this.stepper.who = unnamed;
    this.stepper.show(this.reviewed.record(0));
    this.ui.host.visiting?.({ review: "" }, this.reviewed.record());
    this.judging = this.newJudging();
    this.ui.showDialog(undefined);
    this.goTo(0, this.reviewed.first);
  }

  private arrived() {
    const { ui, stage, stepper, branch } = this;
    const { round, index } = stepper;
    // Going back past the start of a better line is going back into the game.
    if (branch && (round.number !== branch.round.number || index < branch.index - 1))
      return this.goTo(index, round.number);
    stage.game.point((branch && index < branch.index ? round.moves[index] : stepper.move)?.holes ?? []);
    ui.messages.say(this.status());
    ui.dom.render();
    const side = ui.dom.find(".side");
    const entry = side?.querySelector<HTMLElement>('.all [aria-current="true"]');
    // Unlike scrollIntoView, this never moves the host page.
    if (side && entry && !side.matches(":focus-within"))
      side.scrollTop = entry.offsetTop - side.clientHeight / 2;
  }
}
