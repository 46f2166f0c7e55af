// A finished match in detail: the lead, and two moves to see again. The scores' dialog shows it.
import { html, nothing } from "lit/html.js";
import type { Highlight, Lead, Side } from "#wasm";
import { appWords } from "#words/app";
import { resultWords } from "#words/result";
import { button } from "../../../ui/buttons.ts";
import { numberOf, SIDES, sideOf } from "../../places.ts";
import { sideName } from "../phrases.ts";
import type { Ui } from "../ui.ts";
import { chart } from "./chart.ts";
import type { Ending } from "./ending.ts";
import styles from "./report.css";

/** Fewer seeds than this are not why a choice was good. */
const HAUL = 5;

export class Report {
  constructor(
    private readonly ui: Ui,
    private readonly ending: Ending,
  ) {
    ui.dom.adopt(styles);
  }

  view() {
    const { report, finished } = this.ending.study();
    const { showProgress } = this.ui.host;
    return html`
      <div class="report" ?data-settled=${finished}>
        ${this.lead(report.lead)}
        <div class="highlights">${this.best(report.best)}${this.turning(report.turning)}</div>
        ${showProgress && button(appWords(this.ui).progress, showProgress, "quiet")}
      </div>`;
  }

  private get words() {
    return resultWords(this.ui);
  }

  private name(side: Side) {
    return sideName(this.ui.words, this.ending.game, side);
  }

  private lead(lead: Lead) {
    const { words } = this;
    if (lead.points.length < 3) return nothing;
    const most = (side: Side) => words.most(this.name(side), lead.most[side === "S" ? 0 : 1]);
    const axis = (side: Side) => {
      const seeds = lead.most[side === "S" ? 0 : 1];
      return html`<span .textContent=${`${this.name(side)}${seeds ? `\u00a0+${seeds}` : ""}`}></span>`;
    };
    const told = `${lead.byRound ? words.byRound : words.byMove} ${most("S")}. ${most("N")}. ${words.changes(lead.changes)}`;
    return html`
      <div class="lead" role="img" aria-label=${told}>
        ${chart(lead)}
        ${SIDES.map(axis)}
      </div>`;
  }

  private best(choice: Highlight | null) {
    const { words } = this;
    if (!choice) return nothing;
    const alone = this.ending.game.people.length === 1;
    const why =
      choice.basis === "proved"
        ? words.only
        : choice.basis === "counted" || choice.seeds >= HAUL
          ? words.banked(choice.seeds)
          : words.above;
    return this.highlight("best", words[alone ? "yours" : "best"][choice.basis], choice, !alone, why);
  }

  private turning(move: Highlight | null) {
    const { words } = this;
    if (!move) return nothing;
    const { basis, instead, seeds } = move;
    const better =
      instead && words.instead[basis === "proved" ? instead.fate : "guess"](numberOf(instead.hole));
    const why = better ?? (basis === "counted" ? words.swing(seeds) : words.together);
    return this.highlight("turning", words.turning[basis], move, true, why);
  }

  /** A touch opens the review at the move, unless that would close an activity or the page offers none. */
  private highlight(kind: string, title: string, step: Highlight, named: boolean, why: string) {
    const { ui, words } = this;
    const { round, number, holes } = step;
    const { semicolon, stop } = ui.words.marks;
    const choices = holes.map((hole) => words.choice(named ? this.name(sideOf(hole)) : "", numberOf(hole)));
    const where = `${this.ending.end.round > 1 ? `${words.round(round)} ` : ""}${choices.join(semicolon)}${stop}`;
    const content = html`<b .textContent=${title}></b> <span .textContent=${where}></span> <span class="why" .textContent=${why}></span>`;
    if (ui.games.activity || !ui.settings.offers("review"))
      return html`<p class="highlight ${kind}">${content}</p>`;
    const open = () => {
      ui.showDialog(undefined);
      void ui.activities.open("review", `${round}.${number}`);
    };
    return html`<button type="button" class="button plain highlight ${kind}" @click=${open}>${content}</button>`;
  }
}
