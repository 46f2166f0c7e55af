// A tournament that the server runs. Each change is a request, sent until it is answered.
import { html, nothing } from "lit/html.js";
import { type Action, create, follow, type PlayerView, type Tournament, usualRounds } from "#tournament-wasm";
import { onlineWords } from "#words/online";
import { onlineDeskWords } from "#words/online-desk";
import { Connection } from "../../../game/server/connection.ts";
import { newSecret, type Server, type ServerError } from "../../../game/server/server.ts";
import { saveFile } from "../../../lib/files.ts";
import { button } from "../../../ui/buttons.ts";
import { checkbox } from "../../../ui/fields.ts";
import { playerName } from "../../../ui/names.ts";
import type { Page } from "../../../ui/page/page.ts";
import { Desk } from "../desk.ts";
import type { Shown } from "../views/big-screen.ts";
import { isOver, type Table } from "../views/round.ts";
import type { Timer } from "../views/timer.ts";
import { boardPicture } from "./board.ts";
import { explain } from "./failure.ts";
import { codeView, invitationView, passDialog } from "./invitation.ts";
import { type Key, type Keys, keyToFile } from "./keys.ts";
import type { LiveBoard, Steps, TeacherView } from "./views.ts";
import { watchDialog } from "./watch.ts";

/** The big screen shows only so many of the latest to join, so that the code stays large. */
const MOST_ARRIVALS = 40;

export class OnlineDesk extends Desk {
  override readonly asksBeforeLeaving = true;
  /** The last whole view. Its `version` and `tournament` follow the steps since. */
  served: TeacherView | undefined;
  /** Why the server will not show it. */
  error: ServerError | undefined;
  #keepDays: number | undefined;
  #key: Key;
  readonly #empty: Tournament;
  /** The id of the game at each "round table". */
  #games = new Map<string, string>();
  readonly #boards = new Map<string, LiveBoard>();
  readonly #connection: Connection<TeacherView>;
  readonly #life = new AbortController();

  constructor(
    page: Page,
    private readonly server: Server,
    private readonly keys: Keys,
    key: Key,
  ) {
    super(page, key.id);
    this.#key = key;
    this.#empty = create(key.system, [], undefined);
    this.#connection = new Connection<TeacherView>(server, key.secret, {
      path: (route) => `tournaments/${key.id}${route}`,
      viewed: (view, streamed) => this.#viewed(view, streamed),
      events: {
        boards: (boards: LiveBoard[]) => this.#sown(boards),
        steps: (all: Steps[]) => this.#stepped(all),
      },
      changed: page.draw,
      refused: (error, path) => this.#refused(error, path),
    });
    const { signal } = this.#life;
    const listen = () => this.#connection.listen(!document.hidden);
    document.addEventListener("visibilitychange", listen, { signal });
    addEventListener("online", () => this.#connection.retry(), { signal });
    listen();
  }

  close() {
    this.#life.abort();
    this.#connection.close();
  }

  get tournament() {
    return this.served?.tournament ?? this.#empty;
  }

  get title() {
    return this.#key.title;
  }

  /** It is this device's, and another window may have set it. */
  get timer() {
    this.#key = this.keys.get(this.id) ?? this.#key;
    return this.#key.timer;
  }

  override get words() {
    const own = onlineDeskWords(this.page);
    return {
      ...super.words,
      pair: own.start,
      touchTable: own.touchTable,
      touchPlayer: own.touchPlayer,
      leave: own.remove,
      comeBack: own.bringBack,
      aboutLeaving: own.aboutRemoving,
      aboutForfeit: own.aboutRemoving,
      saveFile: own.saveKey,
      aboutRemove: own.aboutDelete,
    };
  }

  /** Whether it has arrived, and the server still has it. */
  get isHere() {
    return !!this.served && !this.error;
  }

  /** What is wrong with the line to the server, if anything. */
  get trouble() {
    if (this.error) return explain(this.page, this.error);
    return this.#connection.lost ? onlineWords(this.page).lost : "";
  }

  get expiry() {
    return this.#keepDays ? onlineDeskWords(this.page).kept(this.#keepDays) : "";
  }

  readonly setTimer = (timer: Timer) => {
    this.keys.keep({ ...this.#key, timer });
    this.page.draw();
  };

  override readonly picture = (game: Table) => {
    const board = !isOver(game) && this.#boards.get(this.#gameAt(this.view.rounds.length, game.table) ?? "");
    return board ? boardPicture(this.page, game, board, !!this.view.fair) : undefined;
  };

  override shown(): Shown {
    const { page, served: view, words } = this;
    const names = this.view.players.filter(({ left }) => !left).map(({ name }) => name);
    const arrived = html`<ul class="arrived">${names.slice(-MOST_ARRIVALS).map((name) => html`<li>${playerName(name)}</li>`)}</ul>`;
    const start = button(words.pair(this.view.rounds.length + 1), () => void this.pair(), "primary");
    return {
      ...super.shown(),
      gathering: view && {
        heading: words.players(names.length),
        view: html`${view.joining ? invitationView(page, view) : nothing}${arrived}`,
      },
      aside: view?.joining ? codeView(view) : nothing,
      actions: html`
        <p class="wrong" role="status" .textContent=${this.trouble}></p>
        ${this.pairing.isOn ? this.pairing.view() : this.view.phase === "playing" || view?.over ? nothing : start}`,
    };
  }

  async act(action: Action) {
    const post = (action: Action) => this.#connection.post("actions", { action, key: newSecret() });
    const { system, phase, planned } = this.view;
    if (!(await post(action))) return false;
    // How many rounds suit a Swiss tournament is known only now that everybody has joined.
    if (action.type === "pair" && system === "swiss" && phase === "gathering" && !planned)
      await post({ type: "plan", rounds: usualRounds(this.view.standings.length) });
    return true;
  }

  override openTable(round: number, game: Table) {
    const table = () => this.view.rounds[round - 1]?.games.find(({ table }) => table === game.table) ?? game;
    const id = () => this.#gameAt(round, game.table);
    const settle = () => this.enterResult(round, table());
    if (id()) this.page.showDialog(watchDialog(this.page, this.server, { table, id, settle }));
    else settle();
  }

  arrivals() {
    const { page, served: view } = this;
    if (!view || view.over || this.view.arrival !== "open") return nothing;
    const words = onlineDeskWords(page);
    const allow = (joining: boolean) => void this.#connection.post("settings", { joining });
    return html`
      ${view.joining ? invitationView(page, view) : nothing}
      <div class="unprinted">${checkbox(words.joining, view.joining, allow)}</div>
      ${this.view.players.length ? nothing : html`<p class="note" .textContent=${words.nobody}></p>`}`;
  }

  override playerActions({ id, name }: PlayerView) {
    const { page } = this;
    const give = async () => {
      const pass = newSecret();
      page.showDialog();
      if (await this.#connection.post(`players/${id}`, { pass }))
        page.showDialog(passDialog(page, this.id, name, pass));
    };
    return button(onlineDeskWords(page).giveBack, () => void give());
  }

  save() {
    const words = () => onlineDeskWords(this.page);
    this.page.confirm(
      () => words().aboutKey,
      () => words().saveKey,
      () => saveFile(`${this.#key.title}.congkak.json`, keyToFile(this.#key), "application/json"),
    );
  }

  /** The key goes only once the server has nothing that it opens. */
  async remove() {
    const { page } = this;
    try {
      await this.server.post(`tournaments/${this.id}/delete`, this.#key.secret);
    } catch (error) {
      if ((error as ServerError).passing) return page.notify(() => explain(page, error as ServerError));
    }
    this.keys.remove(this.id);
    page.go("#tournament");
  }

  #gameAt(round: number, table: number) {
    return this.#games.get(`${round} ${table}`);
  }

  #viewed(view: TeacherView, streamed: boolean) {
    // An answer can cross with later steps.
    if (!streamed && view.version < (this.served?.version ?? 0)) return;
    if (view.round !== this.served?.round) this.#forgetBoards(view);
    [this.served, this.error, this.#games] = [view, undefined, new Map()];
    for (const [index, { games }] of view.rounds.entries())
      for (const { table, id } of games) if (id) this.#games.set(`${index + 1} ${table}`, id);
    if (!this.#keepDays) void this.#learnExpiry();
    this.page.draw();
  }

  #stepped(all: Steps[]) {
    const { served } = this;
    const news = all.filter(({ version }) => served && version > served.version);
    if (!served || !news.length) return;
    const tournament = follow(
      served.tournament,
      news.flatMap(({ steps }) => steps),
    );
    this.served = { ...served, tournament, version: served.version + news.length };
    for (const [round, table, id] of news.flatMap(({ games }) => games))
      this.#games.set(`${round} ${table}`, id);
    this.page.draw();
  }

  #forgetBoards({ rounds }: TeacherView) {
    const latest = new Set(rounds.at(-1)?.games.map(({ id }) => id));
    for (const id of this.#boards.keys()) if (!latest.has(id)) this.#boards.delete(id);
  }

  async #learnExpiry() {
    const health = await this.server.get<{ keepDays: number }>("health").catch(() => undefined);
    this.#keepDays = health?.keepDays;
    this.page.draw();
  }

  #sown(boards: LiveBoard[]) {
    for (const board of boards) this.#boards.set(board.id, board);
    this.page.draw();
  }

  #refused(error: ServerError, path: string | undefined) {
    if (path) return this.page.notify(() => explain(this.page, error));
    this.error = error;
    this.page.draw();
  }
}
