// One open tournament, on wood or online: what this tab is looking at, and the questions before an action.
import {
  type Action,
  doubtTotals,
  maxPlayers,
  type PlayerView,
  type Refusal,
  resultsLost,
  type TableView,
  type Tournament,
} from "#tournament-wasm";
import { deskWords } from "#words/desk";
import { menusWords } from "#words/menus";
import { onlineDeskWords } from "#words/online-desk";
import { tournamentWords } from "#words/tournament";
import type { Page } from "../../ui/page/page.ts";
import { viewOf } from "./engine.ts";
import type { Shown } from "./views/big-screen.ts";
import { type Entered, resultDialog } from "./views/result-dialog.ts";
import { isOver } from "./views/round.ts";
import { describeTable, type Picture } from "./views/tables.ts";
import type { Timer } from "./views/timer.ts";
import { Wait } from "./wait.ts";

export abstract class Desk {
  /** The index of an earlier round that she has turned back to. */
  earlier: number | undefined;
  /** Whether the page is laid out for printing every round. */
  printsAll = false;
  /** Whether a player's leaving is confirmed first, because she would see it at once. */
  readonly asksBeforeLeaving: boolean = false;
  /** Whether the players set out a round's start themselves. Otherwise it is only printed. */
  readonly showsStarts: boolean = false;
  readonly pairing: Wait;

  constructor(
    readonly page: Page,
    readonly id: string,
  ) {
    this.pairing = new Wait(page);
  }

  abstract readonly tournament: Tournament;
  abstract readonly title: string;
  abstract readonly timer: Timer;
  abstract readonly setTimer: (timer: Timer) => void;

  /** Says whether it was done. If not, she has been told why, or has cancelled it by the signal. */
  abstract act(action: Action, signal?: AbortSignal): Promise<boolean>;
  /** Takes back the last action, where that can be done. */
  undo?(): void;
  get mayUndo() {
    return false;
  }
  /** Pairs the last round afresh, where that can be done. */
  pairAgain?(): void;
  /** A game's board, where it can be seen from here. */
  readonly picture?: Picture;
  /** How players come in, for above the list of them. */
  abstract arrivals(): unknown;
  /** What else a player's dialog offers. */
  playerActions?(player: PlayerView): unknown;
  /** Saves the file that opens it on another device. */
  abstract save(): void;
  abstract remove(): void;

  get view() {
    return viewOf(this.tournament);
  }

  get words() {
    return deskWords(this.page);
  }

  link(tab = "tables") {
    return `#tournament/${this.id}/${tab}`;
  }

  shown(): Shown {
    const { title, view, timer, setTimer, picture, showsStarts } = this;
    return { title, view, timer, setTimer, picture, showsStarts, back: this.link() };
  }

  /** Tells her why an action was not taken. */
  refuse(code: Refusal["code"] | "no-fair-start" | undefined, action?: Action) {
    this.page.notify(() => {
      const { faults, taken, bracketFull, changedMeanwhile } = this.words;
      const causes: Partial<Record<NonNullable<typeof code>, string>> = {
        "no-fair-start": menusWords(this.page).newGame.notFound,
        "bad-name": faults.badName,
        "name-taken": taken(action && "name" in action ? action.name : ""),
        "no-room": faults.tooMany(maxPlayers()),
        "too-few": faults.tooFew,
        closed: bracketFull,
        "later-round": onlineDeskWords(this.page).errors["later-round"],
      };
      return (code && causes[code]) ?? changedMeanwhile;
    });
    return false;
  }

  /** Starts the next round, or with "one-more-round" one after the end. */
  async pair(type: "pair" | "one-more-round" = "pair") {
    if (this.pairing.isOn) return;
    const cancel = new AbortController();
    const before = this.view.rounds.length;
    const isDone = await this.pairing.until(this.act({ type }, cancel.signal), cancel);
    if (!isDone) return this.page.focus(".next .button, .round select");
    this.earlier = undefined;
    const isStuck = this.view.phase === "over" && this.view.rounds.length === before;
    this.page.notify(isStuck ? () => this.words.noPairing : undefined);
    this.setTimer({ minutes: this.timer.minutes });
    this.page.focus(".round select, .shown");
  }

  /** She has pressed a table. Rounds count from 1. */
  openTable(round: number, game: TableView) {
    this.enterResult(round, game);
  }

  enterResult(round: number, game: TableView) {
    const { page } = this;
    const { table } = game;
    const now = () => this.view.rounds[round - 1]?.games.find((each) => each.table === table);
    const seen = now()?.result;
    const run = async (action: Action) => {
      // Another window may have paired the round again, or a draw may have swapped the seats.
      if (now()?.south !== game.south || now()?.north !== game.north) return this.refuse("stale");
      // A result that came in behind the dialog is not replaced unseen.
      const results = [seen, "result" in action ? action.result : seen];
      if (!results.includes(now()?.result)) return this.refuse("stale");
      const after = (await this.act(action)) && now();
      if (!after) return;
      if (after.south === game.south) page.say(describeTable(page, after));
      else page.notify(() => describeTable(page, after));
    };
    const save = (entered: Entered) => {
      const action = { ...entered, round, table };
      // Only a correction can undo later games, and asking copies the whole tournament.
      const lost = isOver(now() ?? game) && this.resultsLost(action);
      if (!lost) return void run(action);
      page.confirm(
        () => this.words.undoesLater(lost),
        () => this.words.correct,
        () => void run(action),
      );
    };
    const options = {
      isKnockOut: this.view.system === "knock-out",
      isPair: !!this.view.fair,
      mayClear: round === this.view.rounds.length && !this.#leaverAt(game),
      doubt: (totals: [number, number]) => doubtTotals(this.tournament, round, table, totals),
      save,
    };
    page.showDialog(resultDialog(page, game, options));
  }

  /** How many results would no longer count. An action that will be refused loses none. */
  resultsLost(action: Action) {
    try {
      return resultsLost(this.tournament, action);
    } catch {
      return 0;
    }
  }

  /** Tells her what has become of a player, since a table may have changed. */
  tellSeat(id: number) {
    const { players, rounds } = this.view;
    const { name = "", status } = players[id] ?? {};
    const game = rounds.at(-1)?.games.find(({ south, north }) => south === name || north === name);
    const words = () => tournamentWords(this.page);
    if (game) this.page.notify(() => describeTable(this.page, game));
    else if (status === "bye") this.page.notify(() => `${words().byes} ${name}`);
    else if (status === "waiting") this.page.notify(() => this.words.waiting(name));
    else if (status === "no-game") this.page.notify(() => this.words.noGame(name));
    else this.page.notify();
  }

  /** Her coming back is what reopens a game that she forfeited by leaving. */
  #leaverAt({ south, north, forfeit }: TableView) {
    return (
      !!forfeit && this.view.players.some(({ name, left }) => left && (name === south || name === north))
    );
  }
}
