import { html, nothing } from "lit/html.js";
import type { Activity } from "../../element/extensions.ts";
import type { Table } from "../../element/table.ts";
import type { Match } from "../../play/match.ts";
import { whoIs } from "../../play/seats.ts";
import { exit, saying, teachingOf, tool } from "../panel.ts";
import { Analysis } from "./analysis.ts";
import { Film, type Round } from "./film.ts";
import { more } from "./more.ts";
import { moveList, verdictText } from "./moves.ts";
import { plot } from "./plot.ts";
import { Projector } from "./projector.ts";
import { moveName, type Naming, slider, transport, whereabouts } from "./transport.ts";
import type { Mistake } from "./verdicts.ts";

/** A place in the game under review. */
interface Spot {
  round: Round;
  index: number;
}

/** Steps through a game, with who was winning, the choices that threw a round away, and better lines. */
export class Review implements Activity {
  readonly look = "coached reviewing";
  readonly board = { faceToFace: false };
  private readonly projector: Projector;
  private film: Film;
  private analysis: Analysis;
  private who: Naming;
  /** While a better line is on the board: the mistake that it replaces. */
  private branch: Spot | undefined;

  constructor(
    private readonly table: Table,
    private readonly match: Match,
    record: string,
  ) {
    const { south, north } = table.options;
    // A record that a page or a link has given was not played by "you".
    const given = table.host.hasAttribute("review");
    this.who = (side) => (given ? side : whoIs({ S: south, N: north }, side));
    this.film = new Film(record);
    this.projector = new Projector(table, match, this.film, () => this.arrived());
    this.analysis = this.analyse();
  }

  status(): string {
    const { table, projector, who, branch } = this;
    const { review } = teachingOf(table);
    const { round, index } = projector;
    const where = whereabouts(table, projector, who);
    if (branch) {
      const next = index < branch.index && round.moves[index];
      if (next) return review.lineStarts(moveName(table, next, who));
      return `${review.inLine} ${where} ${this.result ?? ""}`.trim();
    }
    const verdicts = this.analysis.of(round);
    const [verdict, mistake] = [verdicts.at(index), verdicts.mistake(index)];
    if (mistake) {
      const hole = Number(mistake.line[0].slice(1));
      return `${where} ${mistake.proved ? review.threw(mistake.lost, hole) : review.mayHaveThrown(hole)}`;
    }
    if (this.film.actions.length === 0 && !this.film.keys.includes("from=")) return review.empty;
    const judging = round.stills[index]?.choose.length ? review.judging : "";
    return `${where} ${this.result ?? (verdict ? verdictText(table, verdict, who) : judging)}`.trim();
  }

  press() {
    if (this.table.shows("new")) this.table.remark(() => teachingOf(this.table).review.watching);
    return true;
  }

  close() {
    this.projector.stop();
    this.analysis.stop();
  }

  panel() {
    const { table, projector, branch, analysis } = this;
    const { review } = teachingOf(table);
    const { round, index } = branch ?? projector;
    analysis.follow(round);
    const verdicts = analysis.of(round);
    const mistake = verdicts.mistake(index);
    const list = () =>
      table.showDialog({ title: () => teachingOf(table).review.moves, body: () => this.list() });
    const others = () =>
      table.showDialog(
        more(table, this.match, this.film.record(), projector.record, (record) => this.load(record)),
      );
    const swap = () => (branch ? this.goTo(index, round.number) : mistake && this.explore(mistake));
    const scrubbed = branch ? nothing : slider(table, projector, this.who);
    return html`
      <div class="review" role="group" aria-label=${table.words.menu.review}>
        <div class="comment">
          ${saying(table.aside?.(table.words) ?? this.status())}
          ${mistake || branch ? html`<button type="button" class="button primary" @click=${swap}>${branch ? review.leaveLine : review.better}</button>` : nothing}
        </div>
        <div class="plot">${plot(verdicts, index)}${scrubbed}</div>
        <div class="buttons">
          ${tool("list", review.moves, list)}${transport(table, projector)}${tool("more", review.more, others)}${exit(table)}
        </div>
        <div class="side"><h2>${table.words.menu.review}</h2>${this.list()}</div>
      </div>`;
  }

  /** How the round came out, when the board shows its end. */
  private get result(): string | undefined {
    const { round, index } = this.projector;
    const still = round.stills[index];
    if (!still?.ended) return undefined;
    const [south, north] = still.stores;
    const words = this.table.words.round;
    if (south === north) return words.drawn(round.number, south);
    return words.won(
      round.number,
      this.who(south > north ? "S" : "N"),
      Math.max(south, north),
      Math.min(south, north),
    );
  }

  private list() {
    const { table, film, analysis, who } = this;
    const { round, index } = this.branch ?? this.projector;
    const choose = (still: number) => {
      table.showDialog(undefined);
      this.goTo(still, round.number);
    };
    const chooseRound = (number: number) => this.goTo(0, number);
    return moveList(table, { film, round, index, analysis, who, choose, chooseRound });
  }

  private analyse() {
    const { holes, seeds } = this.match.game.rules;
    return new Analysis(this.table, this.film, 2 * holes * seeds, (index) => {
      const { table, projector, branch } = this;
      const awaited = index === projector.index && !branch && !projector.running;
      if (awaited && table.frame.root.activeElement) table.narrator.say(this.status());
    });
  }

  private goTo(index: number, round: number) {
    this.branch = undefined;
    this.projector.goTo(index, round, this.film);
  }

  /** Puts the better line on the board, ready to be played out. */
  private explore({ line }: Mistake) {
    const { round, index } = this.projector;
    const before = this.film.record(round.stills[index - 1]?.played);
    this.branch = { round, index };
    this.projector.goTo(index - 1, round.number, new Film([before, ...line].join(" ")));
  }

  /** Reviews another record, without touching the player's own game. A bad one throws and changes nothing. */
  private load(record: string) {
    this.film = new Film(record);
    this.analysis.stop();
    this.who = (side) => side;
    this.match.load(this.film.record(0));
    this.analysis = this.analyse();
    this.table.showDialog(undefined);
    this.goTo(0, this.film.first);
  }

  private arrived() {
    const { table, match, projector, branch } = this;
    const { round, index } = projector;
    // Going back past the start of a better line is going back into the game.
    if (branch && (round.number !== branch.round.number || index < branch.index - 1))
      return this.goTo(index, round.number);
    match.point((branch && index < branch.index ? round.moves[index] : projector.move)?.holes ?? []);
    table.narrator.say(this.status());
    table.frame.render();
    const side = table.frame.root.querySelector(".side");
    const entry = side?.querySelector<HTMLElement>('.all [aria-current="true"]');
    // Unlike scrollIntoView, this never moves the host page.
    if (side && entry && !side.matches(":focus-within"))
      side.scrollTop = entry.offsetTop - side.clientHeight / 2;
  }
}
