import { html, nothing } from "lit/html.js";
import { dailyPuzzle, type Standing } from "#rating-wasm";
import { appWords } from "#words/app";
import { learnWords } from "#words/learn";
import { menusWords } from "#words/menus";
import { shareWords } from "#words/share";
import { linkField } from "../../game/activity/link.ts";
import { soundSwitch, tool } from "../../game/activity/panel.ts";
import { keyOf } from "../../game/curriculum/course.ts";
import { keepPacks } from "../../game/curriculum/keep-packs.ts";
import { fetchNext } from "../../game/curriculum/packs.ts";
import { graded, type PuzzleUnit, puzzles } from "../../game/curriculum/puzzles.ts";
import { HINTED } from "../../game/curriculum/tries.ts";
import { dailyButton } from "../../game/element/dialogs/daily.ts";
import { rules } from "../../game/element/dialogs/help.ts";
import type { Stage } from "../../game/element/plugins.ts";
import { addToStreak, dayOf, streak } from "../../game/element/streak.ts";
import type { Ui } from "../../game/element/ui.ts";
import { copyText } from "../../lib/clipboard.ts";
import { forOthers } from "../../lib/own-address.ts";
import { send } from "../../lib/send.ts";
import { button } from "../../ui/buttons.ts";
import type { Dialog } from "../../ui/dialog.ts";
import { Coach, type Onward, type Turn } from "./coach.ts";
import { dailyLine, type Mark } from "./daily-line.ts";
import type { Ledger } from "./ledger.ts";
import { fetchOrOffer } from "./not-kept.ts";
import { ruleLine } from "./rule-line.ts";
import { ticked } from "./ticked.ts";

/** By a stored try's result. */
const MARKS: readonly Mark[] = ["wrong", "right", "hint"];

const ratingText = ({ rating, provisional }: Standing) => `${rating}${provisional ? "?" : ""}`;

/** How she came to a puzzle. With neither, it was by her rating or by its number. */
export interface Way {
  /** The day whose puzzle she asked for, so that the address goes on asking for it. */
  day?: number | undefined;
  /** She is among the graded puzzles, as a class is. Next then goes through those in order. */
  inOrder?: boolean;
}

/** Puzzles, with her rating and the daily one's streak. An assignment's are not rated. */
export class PuzzleCoach extends Coach<PuzzleUnit> {
  /** A preview would do her counting for her. */
  override readonly board = { faceToFace: false, preview: false };
  /** Her rating as it is shown, which waits for the sowing, and what it was before this puzzle. */
  private standing: Standing;
  private before = 0;
  private isRated = false;
  private isKnown = false;
  /** The numbers of those that she has had at this sitting. */
  private readonly met: number[] = [];
  /** How many tries at it have ended on screen. */
  private endings = 0;
  /** How her tries have gone, up to the first that solved it. */
  private marks: Mark[] = [];
  /** The day whose puzzle this was when she opened it. Solving it after midnight still counts for that day. */
  private day: number | undefined;

  constructor(
    ui: Ui,
    stage: Stage,
    unit: PuzzleUnit,
    private readonly ledger: Ledger,
    private way: Way,
  ) {
    super(ui, stage, puzzles, unit);
    this.standing = ledger.standing;
  }

  protected override opened() {
    const { ui, ledger, unit, task } = this;
    const today = dayOf(new Date());
    const earlier = task ? undefined : ledger.earlier(unit);
    this.day = this.way.day ?? (unit.number === dailyPuzzle(today) ? today : undefined);
    this.marks = earlier ? MARKS.slice(earlier[2], earlier[2] + 1) : [];
    this.standing = ledger.standing;
    this.isRated = false;
    // She solved it before there were ratings, or too long ago for the ledger.
    this.isKnown =
      !!this.way.inOrder && !earlier && ui.activities.progress.read().includes(keyOf(puzzles, unit));
    this.endings = 0;
    this.met.push(unit.number);
    // An element in somebody else's page leaves that site's service worker alone.
    if (ui.host.applyUpdate) void keepPacks(undefined, ledger.tries, unit.number);
  }

  protected override tried(turn: Turn) {
    const { ledger, unit, marks, task } = this;
    // Another tab may have given the hint, or moved her rating.
    if (!task && ledger.earlier(unit)?.[2] === HINTED && !marks.includes("hint") && !marks.includes("right"))
      marks.push("hint");
    if (!this.isRated) {
      this.standing = ledger.standing;
      this.before = this.standing.rating;
    }
    if (turn !== "begun" && !marks.includes("right")) marks.push(turn);
    if (task || this.isKnown) return;
    if (ledger.enter(unit, turn)) this.isRated = true;
    if (turn === "hint") this.standing = ledger.standing;
    if (turn === "right" && this.day !== undefined) addToStreak(this.ui.host.storage, this.day);
  }

  protected override ended() {
    this.standing = this.ledger.standing;
    this.endings++;
  }

  protected override address() {
    return this.way.day === undefined ? this.unit.id : "daily";
  }

  protected override rule() {
    return ruleLine(this.ui, this.game.view.rules, this.unit.goal);
  }

  private get days() {
    return this.day === undefined ? 0 : streak(this.ui.host.storage, this.day).days;
  }

  protected override afterword() {
    const { ui, days, isRated } = this;
    const [{ puzzles }, { daily }] = [learnWords(ui), menusWords(ui)];
    const isRight = this.outcome === "right";
    const showsRating = this.endings === 1 && !this.task && ui.settings.shows("learn");
    return [
      isRight && this.marks.includes("hint") && puzzles.hinted,
      isRight && days
        ? `${daily.title}: ${daily.streak(days)}.`
        : showsRating && (isRated ? puzzles.ratingNow(`${this.standing.rating}`) : puzzles.unrated),
    ]
      .filter(Boolean)
      .join(" ");
  }

  protected label() {
    const change = this.isRated ? this.standing.rating - this.before : 0;
    const signed = change ? `${change > 0 ? "+" : "−"}${Math.abs(change)}` : "";
    // On a narrow phone Share needs the name's room.
    const name = this.canShare ? "" : learnWords(this.ui).puzzles.rating;
    return html`<span><small .textContent=${name}></small>
      <b dir="ltr" .textContent=${ratingText(this.standing)}></b> <bdi dir="ltr" .textContent=${signed}></bdi></span>`;
  }

  private get canShare() {
    const { host, exhibit } = this.ui;
    return this.outcome === "right" && this.day !== undefined && !host.kiosk && !exhibit && !this.task;
  }

  protected override tool() {
    const { ui, made } = this;
    if (this.canShare) return button(shareWords(ui).share, () => this.share());
    // Other goals take one choice, and leave nothing to start again.
    if (this.unit.goal.type !== "take") return nothing;
    return tool("restart", learnWords(ui).coach.restart, () => this.restart(), !!made);
  }

  private async share() {
    const { ui, day = 0, marks, days } = this;
    const link = ui.host.link?.({ puzzle: "daily" });
    const text = dailyLine(ui, day, marks, days, link && forOthers(link));
    if (await send({ text })) return;
    const isCopied = (await copyText(text)) === "copied";
    ui.messages.remark(() => (isCopied ? menusWords(ui).share.copied : text));
  }

  protected following(): Onward {
    return [learnWords(this.ui).coach.next, () => this.next()];
  }

  private next() {
    const inOrder = this.way.inOrder && graded[this.unit.number];
    if (inOrder) this.begin(inOrder);
    else this.nextRated();
  }

  private nextRated() {
    const { ui, ledger } = this;
    void ui.fetch(() => fetchNext(ledger.tries, ledger.seed, this.met), this.goingOn({}));
  }

  /** What begins a puzzle once it has arrived, unless she has left or pressed twice. */
  private goingOn(way: Way) {
    const { ui, unit } = this;
    return (next: PuzzleUnit) => {
      if (ui.games.activity !== this || this.unit !== unit) return;
      this.way = way;
      this.begin(next);
    };
  }

  /** The graded puzzles by grade, with those that she has solved ticked. */
  private list() {
    const { ui, way } = this;
    const words = learnWords(ui);
    const { soFar, entry } = ticked(ui, puzzles, this.unit, this.goingOn({ inOrder: true }));
    const group = (grade: string | undefined) => html`
      <h3 .textContent=${grade}></h3>
      <div class="units" data-kind="puzzle">
        ${graded.filter((unit) => unit.grade?.(words) === grade).map((unit) => entry(unit, unit.title(words), `${unit.number}`))}
      </div>`;
    return html`
      <details ?open=${way.inOrder}>
        <summary><span .textContent=${words.puzzles.inOrder}></span> · <span .textContent=${soFar}></span></summary>
        ${[...new Set(graded.map((unit) => unit.grade?.(words)))].map(group)}
      </details>`;
  }

  protected dialog(): Dialog {
    const { ui, unit } = this;
    const link = linkField(ui, { puzzle: unit.id });
    const help = rules(ui, this.game);
    const { showProgress } = ui.host;
    const daily = () => {
      const day = dayOf(new Date());
      void fetchOrOffer(ui, dailyPuzzle(day), this.goingOn({ day }));
    };
    const body = () => {
      const { puzzles } = learnWords(ui);
      return html`
        <p>${puzzles.rated(`${unit.rating}`)} ${puzzles.aboutRating}</p>
        <div class="units">
          ${dailyButton(ui, daily, "primary")}
          ${showProgress ? button(appWords(ui).progress, showProgress) : nothing}
          ${button(help.title(ui.words), () => ui.showDialog(help))}
          ${this.marks.length || this.way.inOrder || this.day ? button(puzzles.forHer, () => this.nextRated()) : nothing}
        </div>
        ${this.list()}
        ${soundSwitch(ui)}
        ${link()}`;
    };
    return { title: () => unit.title(learnWords(ui)), body };
  }
}
