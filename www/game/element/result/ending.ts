// What a finished match means to the people who played it, and what it offers them next.
import type { Side, View } from "#wasm";
import { addBeaten, hasBeaten, nextOpponent } from "../../opponents/opponents.ts";
import { other } from "../../places.ts";
import type { Play } from "../../play/play.ts";
import { isLevel, type Level } from "../../seats/players.ts";
import type { Ui } from "../ui.ts";
import { bestChoices } from "./choices.ts";
import { counter, idOf } from "./history.ts";
import { Study } from "./study.ts";

/** By the view that a match ended in. */
const endings = new WeakMap<View, Ending>();

/** There is none until the match is over on screen. */
export function endingOf(ui: Ui, game: Play) {
  const { view } = game.screen;
  if (view.result && !endings.has(view)) endings.set(view, new Ending(ui, game, view));
  return endings.get(view);
}

export class Ending {
  /** Whether she had never beaten this opponent before. */
  isFirstWin = false;
  /** While the lamp flares. */
  celebrating = false;
  studied: Study | undefined;
  /** Whether it has ended in front of her. */
  private isFresh = false;
  private count: ReturnType<typeof counter> | undefined;

  constructor(
    private readonly ui: Ui,
    readonly game: Play,
    readonly end: View,
  ) {}

  /** Whether somebody at this screen has won. */
  get isWon() {
    return this.game.people.includes(this.end.result as Side);
  }

  /** The level that she has beaten in her own game. */
  get beaten(): Level | undefined {
    const loser = this.game.players[other(this.end.result as Side)];
    return this.isWon && this.game === this.ui.games.own && isLevel(loser) ? loser : undefined;
  }

  /** Whom a win offers next, wherever she may choose her opponent at all. */
  get next() {
    const { ui, beaten } = this;
    const chooses = ui.settings.shows("new") && ui.settings.options.characters === "on" && !ui.host.kiosk;
    return beaten && chooses ? nextOpponent(ui.activities.progress, beaten) : undefined;
  }

  /** Whether nothing more is being worked out. */
  get isSettled() {
    return this.studied?.finished ?? true;
  }

  /** The computer looks back over the match for as long as what it finds is on screen. */
  study() {
    const { ui, game, end } = this;
    const looking = () =>
      ui.dom.connected &&
      ui.games.current === game &&
      game.screen.view === end &&
      !!ui.dom.find(".choices, .report");
    this.studied ??= new Study(game.session.publicRecord, game.people, game.notes.finished, () => {
      this.keepCount();
      const count = this.isSettled && bestChoices(ui, this.studied as Study, game.called);
      if (count) ui.messages.say(count);
      ui.update();
    });
    void this.studied.refine(ui.games.computer, { looking, closed: game.closed });
    return this.studied;
  }

  /** Adds to her progress a game that she has played here, alone and unhelped. A link's, or one from the past, is not that. */
  private keepCount() {
    const { ui, game } = this;
    const study = this.studied as Study;
    const { people, notes } = game;
    const isOwn = game === ui.games.own;
    if (people[1] || notes.helped || (isOwn && !(this.isFresh && (notes.fair || notes.learnt !== undefined))))
      return;
    this.count ??= counter(ui.host.storage, isOwn ? (notes.id as number) : idOf(study.record));
    this.count(study);
  }

  /** Notes a win that she has just played. One from a position that she was handed, or a head start, is no feat. */
  record() {
    const { beaten } = this;
    const { progress } = this.ui.activities;
    this.isFresh = true;
    if (!beaten || this.game.notes.learnt === undefined || hasBeaten(progress, beaten)) return;
    this.isFirstWin = true;
    addBeaten(progress, beaten);
  }

  /** Plays the same start again, or another fair one: she has seen how this one goes. */
  playOn(opponent?: Level) {
    const { ui, game, end } = this;
    const { fair, names, dare } = game.notes;
    const seat = opponent ? { [end.result === "S" ? "north" : "south"]: opponent } : {};
    if (!fair) return ui.loader.play(end.start, seat, { names, dare: opponent ? undefined : dare });
    void ui.fetch(
      () => import("../dialogs/new-game/deal.ts"),
      async ({ deal, playDeal }) => {
        const dealt = await deal(ui, end.rulesRecord, { handicap: fair.handicap, pair: end.pair });
        if (dealt && ui.games.current === game) playDeal(ui, dealt, names, seat);
      },
    );
  }
}
