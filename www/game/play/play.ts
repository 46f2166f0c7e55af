import type { GameEvent, Hole, Place, Side, View } from "#wasm";
import type { BoardApi } from "../board/types.ts";
import type { Computer } from "../computer/computer.ts";
import { other, SIDES, sideOf } from "../places.ts";
import { Presenter } from "../presenter/presenter.ts";
import type { Screen } from "../presenter/screen.ts";
import { computerSeat } from "../seats/computer.ts";
import { isLevel, type Players, whoIs } from "../seats/players.ts";
import type { Profile } from "../seats/profile.ts";
import { awaited, Seating } from "../seats/seating.ts";
import type { Called } from "../seats/who.ts";
import type { Session, Update } from "../session/session.ts";
import { Lineup } from "./lineup.ts";
import type { Notes } from "./notes.ts";
import { Pointer } from "./pointer.ts";
import type { Race, Track } from "./race.ts";

export interface PlaySettings {
  players: Players;
  /** Whether the clock runs on while a player hesitates. No choice is played until there is a `newRace`. */
  race: boolean;
  newRace?: ((track: Track) => Race) | undefined;
  speed: number;
  /** The attribute of that name. */
  characters?: string;
  /** What `auto` plays by, and adds to. */
  profile?: Pick<Profile, "text" | "learn">;
}

export interface PlayListener {
  /** The record has changed, ahead of the screen. */
  recorded(): void;
  /** An action has finished on screen, showing these events; null is an undo or a redo. */
  shown(action: string | null, events: readonly GameEvent[]): void;
  /** Something that the page shows may have changed. */
  changed(): void;
  /** A person's choice was refused, or the computer could not choose. */
  failed(error: unknown, byPerson: boolean): void;
}

/** Joins one game's session, seats and presenter. Another game is another `Play`. */
export class Play {
  readonly pointer: Pointer;
  readonly notes: Notes;
  /** Its clock, if it is a race on this device. */
  race: Race | undefined;
  private readonly presenter: Presenter;
  private readonly seating: Seating;
  private readonly lineup = new Lineup(
    () => this.players,
    (level) => computerSeat(this.computer, level, this.seed, this.settings.profile),
  );
  private readonly seed = Math.floor(Math.random() * 2 ** 32);
  private readonly life = new AbortController();
  /** Aborts when the game is closed, to stop whatever is being worked out about it. */
  readonly closed = this.life.signal;
  private attached = false;

  constructor(
    readonly session: Session,
    private readonly computer: Pick<Computer, "advise">,
    private settings: PlaySettings,
    private readonly listener: PlayListener,
    notes?: Notes,
  ) {
    const { shown, changed, failed } = listener;
    // A position or actions that came with no notes are somebody else's, and say nothing about her.
    const { at, fromPosition } = this.view;
    this.notes = { id: this.seed, ...(at || fromPosition ? {} : { learnt: 0 }), ...notes };
    this.pointer = new Pointer(changed);
    this.presenter = new Presenter(this.view, { shown, changed, rested: () => this.proceed() });
    this.seating = new Seating(session, {
      ready: () =>
        (!this.presenter.busy || !!session.keepsTime) && (!this.settings.race || !!this.race?.takesChoice),
      failed: (error, side) => failed(error, this.lineup.answering(side) === "human"),
    });
    session.listen((update) => this.follow(update));
  }

  /** The game as it stands. Between two people it is a spectator's view, which shows neither one's choice. */
  get view(): View {
    const [person, second] = this.people;
    return this.session.view(second ? undefined : person);
  }

  get screen(): Screen {
    return this.presenter.screen;
  }

  get players(): Players {
    return this.settings.players;
  }

  get people(): Side[] {
    return this.lineup.people;
  }

  /** How a side is spoken of. An activity that knows better, such as a review, replaces it. */
  called = (side: Side): Called => {
    const name = this.people[1] && this.notes.names?.[side];
    return name ? { name } : whoIs(this.players, side, this.settings.characters);
  };

  /** The holes that a person may lift now. */
  get legal(): Hole[] {
    if (this.seating.early || this.lineup.finishing) return [];
    const sides = this.presenter.busy ? this.hesitating : this.people;
    return this.view.legal.filter((hole) => sides.includes(sideOf(hole)));
  }

  /** The hole that a person has chosen, while it has yet to be lifted. */
  get chosen(): Hole | undefined {
    const { early } = this.seating;
    return early && this.people.includes(sideOf(early)) ? early : (this.view.pending ?? undefined);
  }

  /** The side for which the players are watching the computer think. */
  get thinker(): Side | undefined {
    return this.screen.playing || this.racing ? undefined : this.lineup.computerToChoose(this.screen.view);
  }

  /** Whether ticks are passing, or are about to, while somebody chooses. */
  get racing() {
    return !!this.race?.isRunning;
  }

  /** Whether the computer is playing the rest of a round for the people. */
  get finishing() {
    return this.lineup.finishing;
  }

  get canUndo() {
    return !!this.session.history && this.people.some((side) => this.view.acted.includes(side));
  }

  /** Whether there is anything to wait for. */
  get canSkip() {
    return this.presenter.busy || !!this.thinker;
  }

  /** Whether a person is only waiting for the computer's run to end, so that a touch skips to her turn. */
  get watchingComputer() {
    const { playing, sowing, roundEnded, view } = this.screen;
    const theirs = sowing.length > 0 && sowing.every((side) => isLevel(this.players[side]));
    // Its answer to her hidden choice begins her own sowing, which she wants to see.
    const waiting = playing ? theirs && !roundEnded : !!this.thinker && !view.chosen.length;
    return waiting && this.people.length > 0 && !this.racing;
  }

  /** Whether the round's winner, or a pair's, is certain, and a person still has to play it out. */
  get canFinish() {
    const { decided, round, result } = this.screen.view;
    const unfinished = round === this.view.round && !result && !this.view.result && !this.lineup.finishing;
    return !!decided && unfinished && !!this.session.history && this.people.length > 0;
  }

  /** Gives the game a board. Without one it stands still. */
  attach(board: Pick<BoardApi, "show" | "play" | "skip"> | undefined) {
    this.attached = !!board;
    const cutShort = this.presenter.attach(board, this.view);
    this.restart();
    for (const action of cutShort) this.listener.shown(action, []);
  }

  configure(changes: Partial<PlaySettings>) {
    const { players, race, newRace } = this.settings;
    this.settings = { ...this.settings, ...changes };
    this.setPace();
    if (race !== this.settings.race || SIDES.some((side) => players[side] !== this.players[side]))
      this.restart();
    else if (newRace !== this.settings.newRace) {
      // A hole that she pressed while the race was on its way still counts.
      const { chosen } = this;
      this.restart();
      if (chosen && this.legal.includes(chosen)) this.choose(chosen);
    }
  }

  /** A person has pressed a hole, or skipped by a touch. Returns why that is not for her to do, if it is not. */
  choose(hole: Hole): "not-yours" | "out-of-turn" | undefined {
    const legal = this.legal.includes(hole);
    if (this.watchingComputer) return void this.skip();
    if ((this.presenter.busy && !legal) || this.lineup.finishing) return undefined;
    if (!this.people.includes(sideOf(hole))) return "not-yours";
    this.listener.changed();
    return this.lineup.persons[sideOf(hole)].press(hole) ? undefined : "out-of-turn";
  }

  /** Plays an action token, whoever's it is; an illegal one throws. True once it has finished on screen. */
  act(action: string): Promise<boolean> {
    if (this.presenter.busy) this.presenter.skip();
    this.session.send(action, this.view.at);
    return this.presenter.finished();
  }

  undo() {
    this.notes.helped = true;
    this.session.history?.undo(this.people);
  }

  redo() {
    this.session.history?.redo();
  }

  skip() {
    if (this.canSkip) this.presenter.skip();
  }

  /** Has the computer play the rest of a decided round for everybody, at once. */
  finishRound() {
    if (!this.canFinish) return;
    this.lineup.finishing = true;
    this.teach(this.view.round);
    this.notes.finished = { ...this.notes.finished, [this.view.round]: this.view.at };
    this.presenter.skip();
    this.reseat();
    this.proceed();
  }

  /** Makes a dropped seed slip instead, and returns the events from there on. */
  slip(drop: GameEvent): GameEvent[] | undefined {
    const slipped = this.session.history?.slip(drop);
    if (!slipped) return undefined;
    this.seating.withdraw();
    this.presenter.amend(slipped.action, slipped.events, this.view);
    this.listener.recorded();
    return slipped.events;
  }

  /** Finds a good hole for the person who is choosing, and points at it. */
  async advise() {
    if (this.racing) {
      this.race?.hold();
      if (!(await this.presenter.finished())) return;
    }
    const [hole] = this.presenter.busy ? [] : this.legal;
    if (!hole) return;
    this.notes.helped = true;
    await this.pointer
      .advise((signal) => this.computer.advise(this.view.roundRecord, sideOf(hole), 5, this.seed, signal))
      .catch((error: unknown) => this.listener.failed(error, false));
  }

  point(places: readonly Place[]) {
    this.pointer.point(places);
  }

  close() {
    this.life.abort();
    this.attached = false;
    this.presenter.attach(undefined, this.view);
    this.reseat();
    this.pointer.clear();
    this.session.close();
  }

  /** In a race, who may choose while the other's tick plays. */
  private get hesitating(): Side[] {
    const { view, events } = this.screen;
    const isStill = (side: Side) =>
      this.people.includes(side) && events.every((event) => event.side !== side);
    return this.racing || this.session.keepsTime ? awaited(view).filter(isStill) : [];
  }

  /** Somebody who has asked for a slow game wants to see every seed. */
  private setPace() {
    const { speed } = this.settings;
    this.presenter.speed = speed;
    this.presenter.paced =
      speed >= 1 && this.people.length === 1 && Object.values(this.players).some(isLevel);
  }

  private reseat() {
    const { session, lineup, presenter, seed, settings } = this;
    const seats = this.attached ? lineup.seats : {};
    const track = {
      session,
      lineup,
      presenter,
      seed,
      proceed: () => this.proceed(),
      failed: this.listener.failed,
    };
    this.race?.reseat({});
    this.race = settings.race ? settings.newRace?.(track) : undefined;
    this.seating.reseat(this.race?.reseat(seats) ?? seats);
  }

  /** Starts afresh from what the session holds, with nothing under way. */
  private restart() {
    this.lineup.finishing = false;
    this.setPace();
    this.pointer.clear();
    this.reseat();
    this.proceed();
  }

  /** Has `auto` learn from a round once: when it ends, or before the computer finishes it for her. */
  private teach(round: number) {
    const [person] = this.people;
    if (round <= (this.notes.learnt ?? Infinity)) return;
    this.notes.learnt = round;
    if (person && this.players[other(person)] === "auto")
      this.settings.profile?.learn(this.session.publicRecord, person);
  }

  private follow({ action, events }: Update) {
    const { view } = this;
    if (action === null) {
      this.presenter.jump(view);
      this.restart();
      this.listener.recorded();
      return this.listener.shown(null, []);
    }
    // In a race it has hesitated already, and a pause would stop her hand too.
    const byComputer =
      !this.racing &&
      events.some(
        (event) => event.type === "lift" && !event.relay && isLevel(this.lineup.answering(event.side)),
      );
    if (this.lineup.finishing && (view.result || events.some(({ type }) => type === "round-end"))) {
      this.lineup.finishing = false;
      this.reseat();
    }
    this.seating.withdraw();
    this.race?.follow(action);
    this.pointer.clear();
    this.teach(view.lastRound?.number ?? 0);
    this.listener.recorded();
    const { people } = this;
    const keepsSummary =
      people.length > 0 && !events.some(({ type, side }) => type === "lift" && people.includes(side));
    this.presenter.add({
      action,
      events,
      view,
      byComputer,
      keepsSummary,
    });
    // The computer thinks while the seeds move.
    if (this.presenter.busy) this.seating.proceed();
  }

  /** Does whatever needs no person. */
  private proceed() {
    if (!this.attached) return;
    if (!this.canSkip) this.presenter.stopSkipping();
    this.seating.proceed();
    this.race?.proceed();
    this.listener.changed();
  }
}
