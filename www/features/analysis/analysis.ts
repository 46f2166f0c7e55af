import { html } from "lit/html.js";
import type { Hole, Place } from "#wasm";
import { analysisWords } from "#words/analysis";
import { learnWords } from "#words/learn";
import { menusWords } from "#words/menus";
import { exit, guideFocus, openPanel, saying, tool } from "../../game/activity/panel.ts";
import { refusedChoice } from "../../game/element/failures.ts";
import { prompt, roundResult, verdict } from "../../game/element/phrases.ts";
import type { Activity, Stage } from "../../game/element/plugins.ts";
import { refusal } from "../../game/element/refusal.ts";
import { KEYS } from "../../game/element/shortcuts.ts";
import type { Opening, Ui } from "../../game/element/ui.ts";
import { isHole, numberOf, other, sideOf } from "../../game/places.ts";
import { button } from "../../ui/buttons.ts";
import styles from "./analysis.css";
import { Editor } from "./editor.ts";
import { readEquilibrium, shareNote } from "./equilibrium.ts";
import { after, Lines } from "./lines.ts";
import { more, sample } from "./more.ts";
import { annotations, type Reading, readValues, type Sureness } from "./notes.ts";
import { Searcher } from "./searcher.ts";
import { type Known, Plans } from "./values.ts";
import { whyDialog } from "./why.ts";

export function openAnalysis(ui: Ui, opening: Opening) {
  let lines: Lines;
  try {
    lines = new Lines(opening.record);
    lines.follow(opening.value);
  } catch (error) {
    return ui.messages.fail(refusal(ui, error), { about: "record" });
  }
  openPanel(ui, opening, styles, (stage) => new Analysis(ui, stage, lines));
}

/** Shows what each hole is worth, while she plays for both sides. */
class Analysis implements Activity {
  readonly look = "coached";
  private readonly searcher: Searcher;
  private editor: Editor | undefined;
  /** The first of two holes that are to be lifted together. */
  private chosen: Hole | undefined;
  /** Kept, because the board names every place again when it is given another `label`. */
  private read: { of: unknown[]; reading: Reading; board: ReturnType<typeof annotations> } | undefined;

  constructor(
    private readonly ui: Ui,
    private readonly stage: Stage,
    private lines: Lines,
  ) {
    this.searcher = new Searcher(ui, (known) => this.improved(known));
    this.show();
  }

  get keys(): Activity["keys"] {
    if (this.editor) return {};
    return {
      [KEYS.undo]: () => this.back(),
      [KEYS.redo]: () => this.forward(),
      [KEYS.skip]: () => this.game.skip(),
      [KEYS.hint]: () => this.ui.messages.say(this.status()),
    };
  }

  get board(): Activity["board"] {
    if (this.editor) return { faceToFace: false, pressStores: true };
    const { legal, chosen } = this;
    const { view } = this.game;
    return {
      faceToFace: false,
      legal,
      landings: legal.map((hole) => view.landings[view.legal.indexOf(hole)] ?? hole),
      chosen,
      ...this.findings?.board,
    };
  }

  status(): string {
    const { ui, game, chosen } = this;
    if (this.editor) return this.editor.status();
    const words = analysisWords(ui);
    const { playing, roundEnded, view } = game.screen;
    if (playing) return prompt(ui.words, game);
    const ended = (roundEnded || view.result) && !view.forfeit && view.lastRound;
    const result = ended && roundResult(ui.words, ended, (side) => side);
    if (view.result) return [result, verdict(ui.words, game)].filter(Boolean).join(" ");
    const [side = "S", second] = view.choose;
    const turn = chosen
      ? words.against(other(sideOf(chosen)), numberOf(chosen))
      : second
        ? words.both
        : words.turn(side);
    const value = this.findings?.reading.summary ?? learnWords(ui).review.judging;
    return [result, turn, value].filter(Boolean).join(" ");
  }

  press(place: Place) {
    const { game, chosen, editor } = this;
    if (editor) editor.press(place);
    else if (game.screen.playing) game.skip();
    else if (place === chosen) this.choose(undefined);
    else if (isHole(place)) this.lift(place);
    return true;
  }

  shown() {
    if (this.game.view.chosen.length) return;
    // Otherwise it is spoken with the first values.
    if (!this.known || this.findings) this.ui.messages.say(this.status());
  }

  close() {
    this.searcher.close();
  }

  panel() {
    const { ui, game, lines, editor, known, chosen } = this;
    this.searcher.follow(known && game.view);
    if (editor) return editor.panel();
    const words = analysisWords(ui);
    const { review } = learnWords(ui);
    const key = (kind: Sureness, meaning: string) =>
      html`<span>${sample(kind)} <span .textContent=${meaning}></span></span>`;
    const searching = !!known && !known.isFinal;
    return html`
      <div class="analysis" role="group" aria-label=${menusWords(ui).menu.analysis}>
        ${saying([ui.messages.remarked?.(ui.words), this.status()].filter(Boolean).join(" "))}
        <div class="middle">
          ${
            known instanceof Plans
              ? html`
                <p class="key"><span><b class="sample" .textContent=${chosen ? "✓" : shareNote({ share: 50 }).text}></b> <span .textContent=${chosen ? words.winnerProved : words.howOften}></span></span></p>
                ${button(words.table.open, () => ui.showDialog(whyDialog(ui, () => known.found)))}`
              : html`
                <p class="key">
                  ${key("exact", review.legend.proved)}
                  ${key("estimate", review.legend.guess)}
                  ${key("proved", words.winnerProved)}
                </p>`
          }
          <i class="searching" role="img" aria-label=${words.searching} title=${words.searching} ?hidden=${!searching}></i>
          ${button(words.edit, () => this.edit())}
        </div>
        <div class="buttons">
          ${tool("restart", words.toStart, () => this.backToStart(), lines.here !== lines.start || !!chosen)}
          ${tool("back", review.back, () => this.back(), game.view.acted.length > 0 || !!chosen)}
          ${tool("forward", review.forward, () => this.forward(), !!lines.ahead)}
          ${tool("more", review.more, () => ui.showDialog(more(ui, lines.here, !!game.view.result)))}
          ${exit(ui)}
        </div>
      </div>`;
  }

  private get game() {
    return this.stage.game;
  }

  private get legal() {
    return this.game.screen.playing ? [] : this.game.view.legal;
  }

  /** What is known of the position on the board, if somebody is choosing in it. */
  private get known(): Known | undefined {
    return this.editor || !this.legal.length ? undefined : this.searcher.known(this.game.view);
  }

  /** The same in words and badges, once there is something to show. */
  private get findings() {
    const { ui, known, chosen } = this;
    const found = known instanceof Plans ? known.found : known?.values;
    if (!found) return undefined;
    const of = [found, chosen, ui.language];
    if (!this.read?.of.every((each, index) => each === of[index])) {
      const reading = "plans" in found ? readEquilibrium(ui, found, chosen) : readValues(ui, found);
      this.read = { of, reading, board: annotations(ui, reading) };
    }
    return this.read;
  }

  /** Only the first values and the last are spoken, so that she can read the holes in peace. */
  private improved(known: Known) {
    const { ui } = this;
    if (ui.dom.hasFocus && !ui.dialog && (known.passes === 1 || known.isFinal))
      ui.messages.say(this.status());
    ui.update();
  }

  private lift(hole: Hole) {
    const { ui, chosen, lines } = this;
    try {
      const waits = after(lines.here, [hole], (game) => !!game.pending);
      if (!waits) void this.sow([hole]);
      else if (chosen && sideOf(chosen) !== sideOf(hole)) void this.sow([chosen, hole]);
      else this.choose(hole);
    } catch (error) {
      ui.messages.remark(refusedChoice(error) ?? refusal(ui, error));
    }
  }

  private choose(hole: Hole | undefined) {
    // Showing the place afresh takes away any remark.
    this.show();
    this.chosen = hole;
    this.shown();
  }

  private async sow(actions: readonly string[]) {
    const { game, lines } = this;
    this.chosen = undefined;
    lines.play(actions);
    this.visit();
    for (const action of actions) {
      if (!(await game.act(action)) || game !== this.game) return;
    }
  }

  private forward() {
    const { ahead } = this.lines;
    if (!ahead) return;
    // The move before may not have been sown to its end.
    this.show();
    void this.sow(ahead);
  }

  private back() {
    if (!this.chosen) this.lines.back();
    this.show();
    this.shown();
  }

  private backToStart() {
    this.lines.backToStart();
    this.show();
    this.shown();
  }

  private edit() {
    const { ui, stage } = this;
    this.show();
    this.editor = new Editor(ui, stage, (record) => {
      this.editor = undefined;
      if (record) this.lines = new Lines(record);
      ui.showDialog(undefined);
      this.show();
      this.shown();
      guideFocus(ui, () => ui.dom.focusBoard());
    });
    guideFocus(ui, () => ui.dom.focusBoard());
    ui.messages.say(this.status());
  }

  private show() {
    this.chosen = undefined;
    this.stage.load(this.lines.here);
    this.visit();
  }

  private visit() {
    this.ui.host.visiting?.({ analysis: this.lines.path }, this.lines.start);
  }
}
