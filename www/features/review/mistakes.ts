import { html, nothing } from "lit/html.js";
import type { Hole, Miss, Place, Side } from "#wasm";
import { appWords } from "#words/app";
import { endingWords } from "#words/ending";
import { learnWords } from "#words/learn";
import { mistakesWords } from "#words/mistakes";
import { announce, exit, guideFocus, saying } from "../../game/activity/panel.ts";
import type { Activity, Stage } from "../../game/element/plugins.ts";
import { bestChoices } from "../../game/element/result/choices.ts";
import { endingOf } from "../../game/element/result/ending.ts";
import { Study } from "../../game/element/result/study.ts";
import { KEYS } from "../../game/element/shortcuts.ts";
import type { Opening, Ui } from "../../game/element/ui.ts";
import { isHole, numberOf, SIDES, sideOf } from "../../game/places.ts";
import { NOBODY } from "../../game/seats/players.ts";
import { closeButton } from "../../ui/buttons.ts";
import type { Naming } from "./controls.ts";
import { ReviewedGame } from "./reviewed-game.ts";
import { sidesOf } from "./sides.ts";

type Outcome = "right" | "shown" | "closer" | "unproved" | "same" | "wrong";

function outcomeOf(miss: Miss, hole: Hole): Outcome {
  const listed = (["right", "closer", "unproved"] as const).find((list) => miss[list].includes(hole));
  return hole === miss.hole ? "same" : (listed ?? "wrong");
}

const isSame = (a: Miss, b: Miss) => a.round === b.round && a.number === b.number && a.hole === b.hole;

/** Sets each proved mistake of a match on the board again, until she finds the better hole. */
export class Mistakes implements Activity {
  readonly look = "coached";
  readonly keys = {
    [KEYS.hint]: () => this.tried || this.show(),
    [KEYS.skip]: () => this.stage.game.skip(),
  };
  private readonly reviewed: ReviewedGame;
  private readonly study: Study;
  private readonly who: Naming;
  private readonly life = new AbortController();
  /** Those that have been set. The study may find more while she works. */
  private readonly met: Miss[] = [];
  private miss: Miss | undefined;
  /** Her try, from the moment that she makes it. It is `seen` once it has been sown. */
  private tried: { hole: Hole; outcome: Outcome; seen?: boolean } | undefined;
  private found = 0;

  constructor(
    private readonly ui: Ui,
    private readonly stage: Stage,
    opening: Opening,
  ) {
    const { record, game, origin, own } = opening;
    const { hers, address, isOwn, who } = sidesOf(ui, opening);
    const { south, north } = ui.settings.options;
    const humans = SIDES.filter((side) => isOwn && { S: south, N: north }[side] === "human");
    const people = hers ? [hers] : humans.length ? humans : SIDES;
    this.who = who;
    this.reviewed = new ReviewedGame(record);
    // The result's own study, so that these are the mistakes that it has counted.
    this.study =
      origin?.study ??
      (own && humans.length ? endingOf(ui, game)?.studied : undefined) ??
      new Study(record, people, isOwn ? game.notes.finished : {}, () => ui.update());
    ui.host.visiting?.({ review: `${address}${address && "-"}mistakes` }, record);
    this.setOut(this.waiting[0]);
  }

  get board(): Activity["board"] {
    const nearest = this.miss ? sideOf(this.miss.hole) : (this.study.people[0] as Side);
    // A seed that slipped would make it another choice.
    return { faceToFace: false, byHand: [], nearest };
  }

  status(): string {
    const { ui, miss, tried, study, met } = this;
    const words = mistakesWords(ui);
    if (!miss) {
      if (!study.finished) return endingWords(ui).choices.counting;
      const count = bestChoices(ui, study, this.who);
      return `${met.length ? words.done(this.found, met.length) : words.none} ${count}`.trim();
    }
    if (tried?.seen) return words.tried[tried.outcome](numberOf(tried.hole));
    const kind = miss.reply ? "together" : miss.lost;
    const task = kind ? words.find[kind] : words.find.seeds(miss.seeds);
    return `${words.chose(this.who(sideOf(miss.hole)), numberOf(miss.hole))} ${task}`;
  }

  press(place: Place) {
    const { ui, miss, tried } = this;
    if (miss && !tried) {
      if (isHole(place) && this.stage.game.legal.includes(place))
        this.tried = { hole: place, outcome: outcomeOf(miss, place) };
      return false;
    }
    if (tried && !tried.seen) this.stage.game.skip();
    else if (miss && !this.isSolved) this.begin(miss);
    else ui.messages.say(this.status());
    return true;
  }

  shown(action: string | null) {
    const { ui, stage, miss, tried } = this;
    if (!tried || tried.seen) return;
    if (miss?.reply && action !== miss.reply) return void stage.game.act(miss.reply);
    tried.seen = true;
    if (tried.outcome === "right") this.found++;
    stage.game.configure({ players: NOBODY });
    stage.game.point(this.isSolved ? [tried.hole] : []);
    guideFocus(ui, () => ui.dom.find<HTMLElement>(".onward")?.focus({ preventScroll: true }));
    ui.messages.say(this.status());
  }

  close() {
    this.life.abort();
  }

  panel() {
    const { ui, miss, met, tried, study } = this;
    const words = mistakesWords(ui);
    void study.refine(ui.games.computer, { looking: () => ui.dom.connected, closed: this.life.signal });
    if (!miss) queueMicrotask(() => this.follow());
    const [label, run] = this.onward ?? [];
    const mark = tried?.seen && tried.outcome !== "shown" && (this.isSolved ? "right" : "wrong");
    // A refusal stands before the task, which the player still needs.
    const text = [ui.messages.remarked?.(ui.words), this.status()].filter(Boolean).join(" ");
    const place = html`<small .textContent=${`${met.length}/${met.length + this.waiting.length}`}></small>`;
    return html`
      <div class="coach mistakes" data-outcome=${mark || nothing} role="group" aria-label=${words.title}>
        ${saying(text)}
        <p class="unit">${miss && html`${place} <span .textContent=${words.place(miss.round, miss.number)}></span>`}</p>
        <div class="buttons">
          ${run && html`<button type="button" class="button onward ${tried?.seen ? "primary" : "plain"}" @click=${run} .textContent=${label}></button>`}
          ${ui.host.task ? closeButton(ui.words, ui.activities.leave) : exit(ui)}
        </div>
      </div>`;
  }

  private get waiting() {
    return this.study.report.misses.filter((miss) => !this.met.some((each) => isSame(each, miss)));
  }

  private get isSolved() {
    return this.tried?.outcome === "right" || this.tried?.outcome === "shown";
  }

  /** The one thing to do next. It is always the same button, so the focus is never lost. */
  private get onward(): [label: string, run: () => void] | undefined {
    const { ui, miss, tried } = this;
    const { controls } = ui.words;
    const { showProgress } = ui.host;
    if (!miss) return showProgress && [appWords(ui).progress, showProgress];
    if (!tried) return [mistakesWords(ui).show, () => this.show()];
    if (!tried.seen) return [controls.skip, () => this.stage.game.skip()];
    if (!this.isSolved) return [controls.retry, () => this.begin(miss)];
    return [learnWords(ui).coach.next, () => this.begin(this.waiting[0])];
  }

  /** Sets a mistake that has been found while she had none. */
  private follow() {
    const [next] = this.waiting;
    if (next && !this.miss && !this.life.signal.aborted) this.begin(next);
  }

  private show() {
    const hole = this.miss?.right[0];
    if (!hole) return;
    this.tried = { hole, outcome: "shown" };
    void this.stage.game.act(hole);
  }

  private begin(miss: Miss | undefined) {
    const { ui } = this;
    this.setOut(miss);
    guideFocus(ui, () => miss && ui.dom.focusBoard());
    announce(ui, this.stage, this.status());
  }

  /** With no mistake to set, the board shows how the match ended. */
  private setOut(miss: Miss | undefined) {
    const { stage, reviewed } = this;
    if (miss && miss !== this.miss) this.met.push(miss);
    this.miss = miss;
    this.tried = undefined;
    const moment = miss && reviewed.round(miss.round).moments[miss.number - 1];
    if (moment) stage.load(moment.record, { ...NOBODY, [sideOf(miss.hole)]: "human" });
    else stage.load(reviewed.record());
    stage.game.called = this.who;
    stage.game.point(miss ? [miss.hole] : []);
  }
}
