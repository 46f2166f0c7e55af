import { html } from "lit/html.js";
import { onlineWords } from "#words/online";
import { pupilWords } from "#words/pupil";
import { LONGEST_NAME, shown } from "../../../game/element/names/names.ts";
import type { Activity, Stage } from "../../../game/element/plugins.ts";
import { JOIN, linkTo, parametersOf, withKey, writeTournament } from "../../../game/server/links.ts";
import { closeButton } from "../../../ui/buttons.ts";
import { moveDialog } from "../../../ui/link-dialog.ts";
import { OnlineActivity } from "../activity.ts";
import type { Online } from "../context.ts";
import { news, outcome, pupilPage } from "./pages.ts";
import { Played } from "./played.ts";
import styles from "./pupil.css";
import { Pupil } from "./pupil.ts";
import { type PupilGame, runningGame } from "./views.ts";

/** How long a finished game stays on the board, in milliseconds. */
const LINGER = 3000;

/** The lines round the board have room only for the names that two people at one screen may have. */
function shortened(name: string) {
  const letters = [...name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
}

/** A pupil's tournament: it takes her to each of her games, and between them says how things stand. */
export class PupilActivity implements Activity {
  readonly look = "online";
  private readonly pupil: Pupil;
  private readonly life = new AbortController();
  private table: { id: string; activity: OnlineActivity } | undefined;
  private leaving: ReturnType<typeof setTimeout> | undefined;
  private wasSowing = false;
  /** What a screen reader and the host were last told, so that they hear only of changes. */
  private told = "";
  private visited = "";

  constructor(
    private readonly online: Online,
    private readonly stage: Stage,
    id: string | undefined,
    key?: string,
    /** It is handed on when she comes back from her mistakes. */
    private readonly played = new Played(online),
  ) {
    const { signal } = this.life;
    online.ui.dom.adopt(styles);
    this.pupil = new Pupil(online, () => this.changed());
    document.addEventListener("visibilitychange", () => this.watch(), { signal });
    addEventListener("online", () => this.pupil.retry(), { signal });
    this.watch();
    if (id) this.pupil.enter(id, undefined, key);
    else this.changed();
  }

  get board() {
    return this.table?.activity.board ?? {};
  }

  get keys() {
    return this.table?.activity.keys ?? {};
  }

  /** The card at a match's end leads to a review, where she would miss her next game. */
  get cards() {
    return !!this.table && !this.stage.game.screen.after.result;
  }

  page() {
    return this.table
      ? this.table.activity.page()
      : pupilPage(this.online.ui, this.pupil, this.mover, this.choices());
  }

  status() {
    const { view } = this.pupil;
    const isStill = view && !this.stage.game.screen.playing;
    const ended = isStill ? (this.replay ?? outcome(this.online.ui, view)) : undefined;
    return ended ?? this.table?.activity.status();
  }

  press() {
    return this.table?.activity.press() ?? true;
  }

  shown() {
    this.table?.activity.shown();
  }

  panel() {
    const { ui } = this.online;
    this.watch();
    if (this.table) return this.table.activity.panel();
    return html`
      <div class="live">
        <p class="presence" role="status" .textContent=${this.pupil.view && this.pupil.lost ? onlineWords(ui).lost : ""}></p>
        <div class="live-buttons">${ui.settings.shows("new") ? closeButton(ui.words, () => ui.activities.leave()) : ""}</div>
      </div>`;
  }

  close() {
    this.life.abort();
    clearTimeout(this.leaving);
    this.table?.activity.close();
    this.pupil.close();
    this.online.seats.sitAt(undefined);
  }

  /** While a drawn game of a knock-out is still on the board, what is to come. */
  private get replay() {
    const game = this.pupil.view && runningGame(this.pupil.view);
    const isDrawn = game?.draws && this.table && this.table.id !== game.id;
    return isDrawn ? pupilWords(this.online.ui).replay(shown(game.opponent)) : undefined;
  }

  private choices() {
    const { online, played } = this;
    const { id, view } = this.pupil;
    const back = () =>
      online.ui.activities.begin((stage) => new PupilActivity(online, stage, id, undefined, played));
    return id && view && played.view(id, view, this.life.signal, back);
  }

  private readonly mover = () => {
    const { ui, server } = this.online;
    const { place } = this.pupil;
    if (!place) return [];
    const link = withKey(linkTo(ui, writeTournament(place.id, true), server), place.secret);
    return [moveDialog(ui, ui.update, link, () => onlineWords(ui).move.about)];
  };

  private watch() {
    this.pupil.listen(this.online.ui.dom.connected && !document.hidden && !this.life.signal.aborted);
  }

  private changed() {
    if (this.life.signal.aborted) return;
    const { ui } = this.online;
    const { view, place } = this.pupil;
    const game = view && runningGame(view);
    if (view && place) void this.played.follow(place.id, place.secret, view);
    // The clock of a game that follows a draw waits for her.
    if (game && !this.replay) this.sit(game);
    else if (this.table) this.leaving ??= setTimeout(() => this.getUp(), LINGER);
    const words = pupilWords(ui);
    const text = view
      ? game
        ? (this.replay ?? words.playing(view.round, shown(game.opponent)))
        : news(ui, view).join(" ")
      : "";
    if (text && text !== this.told) ui.messages.say(text);
    this.told = text;
    this.visit();
    ui.update();
  }

  private sit({ id, side }: PupilGame & { id: string }) {
    const { online, stage, pupil } = this;
    clearTimeout(this.leaving);
    this.leaving = undefined;
    if (this.table?.id === id || !pupil.place) return;
    this.table?.activity.close();
    online.ui.showDialog(undefined);
    const opponent = () => shown(shortened(pupil.view?.game?.opponent ?? ""));
    const fixture = { seat: { id, side, secret: pupil.place.secret }, opponent, dialogs: this.mover };
    this.table = { id, activity: new OnlineActivity(online, stage, { id, side }, { fixture }) };
  }

  /** Leaves the board, once its last seeds have been sown. */
  private getUp() {
    this.leaving = undefined;
    const wasSowing = this.wasSowing;
    this.wasSowing = !!this.stage.game.screen.playing;
    // A long sowing must not use up her time to read of a draw.
    if (!(this.wasSowing || (wasSowing && this.replay)) || this.pupil.view?.removed) {
      this.table?.activity.close();
      this.table = undefined;
      this.online.ui.showDialog(undefined);
    }
    this.changed();
  }

  /** Tells the host where she is, so that a reload brings her back, and so does opening the app afresh. */
  private visit() {
    const { ui, server, seats } = this.online;
    const { id, view, error, offer } = this.pupil;
    // Until she has taken up a link that moves a place, the address must stay as it is.
    if (offer) return;
    const value = id && error?.code !== "no-tournament" ? writeTournament(id) : JOIN;
    const playsOn = !!view && !view.over && !view.removed;
    if (this.visited === `${value} ${playsOn}`) return;
    this.visited = `${value} ${playsOn}`;
    const parameters = parametersOf(value, server, ui.host.link?.({}));
    ui.host.visiting?.(parameters);
    seats.sitAt(playsOn ? parameters : undefined);
  }
}
