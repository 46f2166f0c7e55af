// Keeps an eye on her games that are not on the board, and says wherever it is her turn.
import type { Side } from "#wasm";
import { onlineWords } from "#words/online";
import type { Ui } from "../../game/element/ui.ts";
import { other } from "../../game/places.ts";
import { writeEntry, writeTournament } from "../../game/server/links.ts";
import type { Server, ServerError, ServerView } from "../../game/server/server.ts";
import { pause } from "../../lib/request.ts";
import { isShort } from "./clock.ts";
import { type PupilView, runningGame } from "./pupil/views.ts";
import type { Seat, Seats } from "./seats.ts";
import { Secrets, type StoredSecret } from "./secrets.ts";
import { aliasOf } from "./strangers.ts";

// In milliseconds.
/** How often the server is asked while something is going on, and otherwise. */
const SOON = 3000;
const SELDOM = 30_000;
/** For how long after a change something counts as going on. */
const LIVELY = 600_000;
/** For how long a tournament's next round, or a friend's wish for a rematch, is expected. */
const DAY = 86_400_000;
/** The most games that the server describes in one answer. */
const BATCH = 50;

/** A seat of hers, and the value of `online` that leads to it. */
interface Table {
  id: string;
  side: Side;
  value: string;
}

/** The game on the board. While it is `listening` it reports its own views. */
export interface Board {
  readonly entry: { id: string };
  readonly listening: boolean;
  readonly seat: Seat | undefined;
}

export class Turns {
  /** The latest view of each game, or null if the server does not have it. */
  readonly views = new Map<string, ServerView | null>();
  /** In how many games it is her turn. */
  count = 0;
  private board: Board | undefined;
  private readonly places: Secrets<StoredSecret>;
  /** Her game in each tournament, or null once it will give her no more. */
  private readonly fixtures = new Map<string, Table | null | undefined>();
  private told = "";
  private asked = -Infinity;
  private changedAt = -Infinity;
  private watching = false;
  private refreshing: Promise<void> | undefined;

  constructor(
    private readonly ui: Ui,
    private readonly server: Server,
    private readonly seats: Seats,
    private readonly counted: () => void,
  ) {
    this.places = new Secrets<StoredSecret>(ui, server.address, "pupil:", ({ id }) => id);
  }

  /** Goes on for as long as the element is in a page. With no game to ask about, it asks nothing. */
  async watch() {
    if (this.watching) return;
    this.watching = true;
    while (this.ui.dom.connected) {
      if (this.isLively || performance.now() - this.asked > SELDOM) await this.refresh().catch(() => {});
      await pause(SOON);
    }
    this.watching = false;
  }

  /** The game on the board has changed, or with none she has left it. */
  report(board: Board | undefined, view?: ServerView) {
    this.board = board;
    if (view) this.views.set(view.id, view);
    this.changedAt = performance.now();
    this.tell();
  }

  /** Asks about the games that may have changed. `all` takes in those that nobody is looking out for. */
  async refresh(all = false) {
    while (this.refreshing) await this.refreshing.catch(() => {});
    this.asked = performance.now();
    this.refreshing = this.ask(all);
    try {
      await this.refreshing;
    } finally {
      this.refreshing = undefined;
      this.tell();
    }
  }

  private get isLively() {
    const isOn = ({ id, at }: StoredSecret) =>
      this.fixtures.get(id) || (this.fixtures.get(id) !== null && Date.now() - at < DAY);
    return (
      performance.now() - this.changedAt < LIVELY ||
      [...this.views.values()].some((view) => view && isShort(view)) ||
      this.places.all.some(isOn)
    );
  }

  private async ask(all: boolean) {
    const { server, views, board } = this;
    // An element in somebody's page minds only the games that it has shown.
    const isApp = !!this.ui.host.turns;
    const isOpen = ({ ended, rematch }: Seat) =>
      !ended || (rematch !== "made" && (all || rematch === "asked" || Date.now() - ended.at < DAY));
    const seats = this.seats.all.filter(
      (seat) => isOpen(seat) && (all || (isApp ? views.get(seat.id) !== null : views.get(seat.id))),
    );
    if (isApp) await Promise.all(this.places.all.map((place) => this.askTournament(place)));
    const ids = [...new Set([...seats, ...this.fixtures.values()].flatMap((each) => each?.id ?? []))].filter(
      (id) => !(board?.listening && board.entry.id === id),
    );
    for (let i = 0; i < ids.length; i += BATCH) {
      const batch = ids.slice(i, i + BATCH);
      const listed = await server.get<ServerView[]>(`games?ids=${batch}`);
      for (const id of batch) {
        const view = listed.find((each) => each.id === id) ?? null;
        const isNews = view?.version !== views.get(id)?.version;
        if (isNews && views.has(id)) this.changedAt = performance.now();
        for (const seat of seats) if (view && seat.id === id) await this.attend(seat, view, isNews);
        views.set(id, view);
      }
    }
  }

  private async askTournament({ id, secret }: StoredSecret) {
    const value = writeTournament(id);
    if (this.fixtures.get(id) === null) return;
    // Her own page follows it meanwhile.
    if (this.seats.sitting === value && !document.hidden) return void this.fixtures.set(id, undefined);
    const view = await this.server.get<PupilView>(`tournaments/${id}`, secret).catch((error: ServerError) => {
      if (error.passing) throw error;
    });
    const own = view ? runningGame(view) : undefined;
    const game = own && { id: own.id, side: own.side, value };
    this.fixtures.set(id, !view || view.over ? null : game);
  }

  /** Sends what a closed page had left unsent, and learns what only a seat is told. */
  private async attend(seat: Seat, view: ServerView, isNews: boolean) {
    const { ui, server, seats } = this;
    const unsent = this.board?.entry.id === seat.id ? [] : (seat.unsent ?? []);
    const path = `games/${seat.id}`;
    try {
      for (const { action, at } of unsent) {
        if (action === "resign" && view.result) break;
        const choice = { action, at: action === "resign" ? view.at : at };
        Object.assign(view, await server.post(`${path}/actions?since=${at}`, seat.secret, choice));
      }
      if (unsent.length) seats.amend(seat, { unsent: [] });
      const matters = view.turn.includes(seat.side) || (view.result && !seat.ended);
      const whole = isNews && matters ? await server.get(path, seat.secret) : view;
      seats.note(seat, whole, whole.record);
      // Its rematch is hers to mind as well.
      if (view.rematch.id && !this.views.has(view.rematch.id))
        this.views.set(view.rematch.id, await server.get(`games/${view.rematch.id}?since=0`));
    } catch (error) {
      if ((error as ServerError).passing) throw error;
      if (seats.find(seat.id, seat.side)?.unsent?.length && unsent.length) {
        ui.messages.notify({ text: () => onlineWords(ui).notCounted, command: this.way(writeEntry(seat)) });
        seats.amend(seat, { unsent: [] });
      }
      // The game on the board says so by itself.
      if ((error as ServerError).code === "seat-moved" && this.board?.entry.id !== seat.id)
        seats.forget(seat);
    }
  }

  private tell() {
    const { ui, views, board } = this;
    const seats = this.seats.all;
    const tables = [
      ...seats.flatMap(({ id, side, fixture }) =>
        fixture ? [] : { id, side, value: writeEntry({ id, side }) },
      ),
      ...[...this.fixtures.values()].flatMap((table) => table ?? []),
    ];
    if (board?.seat && !tables.some(({ id }) => id === board.entry.id))
      tables.push({ ...board.seat, value: "" });
    const hasChosen = (table: Table) =>
      seats.some(({ id, side, unsent }) => id === table.id && side === table.side && unsent?.length);
    const hers = tables.filter(
      (table) => views.get(table.id)?.turn.includes(table.side) && !hasChosen(table),
    );
    if (this.count !== hers.length) {
      this.count = hers.length;
      this.counted();
    }

    const elsewhere = ({ id }: Table) => id !== board?.entry.id;
    const left = ({ id }: Table) => {
      const clock = views.get(id)?.clock;
      return clock ? clock.ends - clock.now : Number.MAX_SAFE_INTEGER;
    };
    const [turn] = hers.filter(elsewhere).sort((a, b) => left(a) - left(b));
    // A stranger who has asked and gone is not coming back.
    const isAsked = ({ id, side }: Table) => {
      const { rematch, strangers, here } = views.get(id) ?? {};
      return `${rematch?.asked}` === other(side) && (!strangers || here?.includes(other(side)));
    };
    const table = turn ?? tables.filter(elsewhere).find(isAsked);
    // She is told once of each turn, so that a notice that she has closed stays closed.
    const news = table ? `${table.id} ${views.get(table.id)?.at}` : "";
    if (news === this.told) return;
    this.told = news;
    const about = `turn ${this.server.address}`;
    ui.messages.withdraw(about);
    if (!table) return;
    const text = () => {
      const { yourTurn, asksRematch, friend } = onlineWords(ui);
      const alias = aliasOf(ui, views.get(table.id), other(table.side));
      return turn ? yourTurn : alias ? asksRematch(alias) : friend.asksRematch;
    };
    ui.messages.notify({ text, about, command: this.way(table.value) });
  }

  private way(value: string) {
    const { ui, server } = this;
    const run = () => {
      this.told = "";
      if (ui.host.turns) ui.settings.set({ server: server.address });
      void ui.activities.open("online", value);
    };
    return { label: () => onlineWords(ui).toGame, run };
  }
}
