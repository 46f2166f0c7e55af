import type { Side } from "#wasm";
import { onlineWords } from "#words/online";
import { shown } from "../../game/element/names/names.ts";
import type { Stage } from "../../game/element/plugins.ts";
import { other } from "../../game/places.ts";
import { NOBODY } from "../../game/seats/players.ts";
import type { Called } from "../../game/seats/who.ts";
import { type Asking, Connection } from "../../game/server/connection.ts";
import type { Entry } from "../../game/server/links.ts";
import { type Greeting, newSecret, type ServerError, type ServerView } from "../../game/server/server.ts";
import { beforeLastMove, RemoteSession } from "../../game/session/remote.ts";
import { retry } from "../../lib/request.ts";
import type { Dialog } from "../../ui/dialog.ts";
import { isShort } from "./clock.ts";
import { type Online, takeSeat } from "./context.ts";
import type { Choice, Seat } from "./seats.ts";
import { aliasOf, asPlayed, isCalledOff, isOver } from "./strangers.ts";
import { tick } from "./ticker.ts";

/** The refusals that mean that a seat is not hers, though she can still watch. */
const NOT_HERS = ["bad-name", "seat-taken", "seat-moved", "withdrawn", "wrong-invite", "wrong-secret"];
/** A greeting that has not arrived after this many milliseconds is not worth saying. */
const GREETING_KEPT = 10_000;

export interface LiveListener {
  /** The server has said something new. `before` is what it had said until now. */
  viewed(view: ServerView, before: ServerView | undefined): void;
  /** She has taken a seat, or lost one. */
  seated(): void;
  changed(): void;
}

/** A game that a tournament has arranged. Its seat is the tournament's to keep, and it has no rematch. */
export interface Fixture {
  seat: Pick<Seat, "id" | "side" | "secret">;
  opponent(): string;
  /** More entries for the board's menu. */
  dialogs?(): Dialog[];
}

/** One game on the server, as this device takes part in it: in a seat, offered one, or watching. */
export class LiveGame {
  /** What the server last said, and when on this page's clock. */
  view: ServerView | undefined;
  private viewedAt = 0;
  seat: Seat | undefined;
  /** Why the game cannot be shown, or the seat is not hers. */
  error: ServerError | undefined;
  /** Whether anybody can see the game, so that it is kept up to date. */
  listening = false;
  /** The secret in the link that she opened, until she has used it. */
  private key: string | undefined;
  /** None while the whole game is being fetched. */
  private session: RemoteSession | undefined;
  private connection: Connection<ServerView>;
  private sending: Choice | undefined;
  private readying = false;
  /** Whether the board only stands in for a start that the server shows once both are seated. */
  private isFaceDown = false;
  /** The other seat's name, once the server has said whether she gave one. */
  private otherName: string | null | undefined;
  private stopTicking: (() => void) | undefined;
  private greeting: AbortController | undefined;

  constructor(
    private readonly online: Online,
    private readonly stage: Stage,
    readonly entry: Entry,
    private readonly listener: LiveListener,
    readonly fixture?: Fixture,
  ) {
    const mine = ({ side, invite }: Seat) =>
      entry.side ? side === entry.side : !!invite && invite === entry.invite;
    const kept = online.seats.of(entry.id).find(mine);
    const server = online.server.address;
    this.seat = fixture
      ? { preset: "congkak", at: Date.now(), ...kept, ...fixture.seat, server, fixture: true }
      : kept;
    this.key = entry.key;
    this.connection = this.connect();
  }

  get lost() {
    return this.connection.lost;
  }

  get unsent() {
    return this.seat?.unsent ?? [];
  }

  /** The seat that she may take: a free one by an invitation, or her own by the link that moves it. */
  get offered(): Side | undefined {
    const { seat, view, entry, key } = this;
    if (seat || !view || view.withdrawn) return undefined;
    return key ? entry.side : (entry.invite && view.free) || undefined;
  }

  /** The milliseconds left on the clock that is running, and whether it has begun to count them. */
  get clock() {
    const clock = this.view?.clock;
    if (!clock) return undefined;
    const now = clock.now + performance.now() - this.viewedAt;
    // Her choice needs time to get there, and this news took time to get here.
    const delay = clock.side === this.seat?.side ? this.connection.delay : 0;
    const left = Math.max(0, clock.ends - Math.max(now + delay, clock.starts));
    return { side: clock.side, left, counting: now >= clock.starts };
  }

  /** What the other seat is called, if she has a name. A teacher can change a pupil's at any time. */
  get opponent() {
    const { fixture, seat, otherName, online, view } = this;
    const alias = seat && aliasOf(online.ui, view, other(seat.side));
    return fixture?.opponent() ?? alias ?? (seat && otherName ? shown(otherName) : undefined);
  }

  listen(listening: boolean) {
    if (!listening) this.stopTicking?.();
    this.listening = listening;
    this.connection.listen(listening);
  }

  retry() {
    this.connection.retry();
  }

  /** Takes the seat that is offered. The new secret is kept first, in case the answer is lost. */
  sit(name = "") {
    const { online, entry, offered: side, key: from } = this;
    if (!side) return;
    const { preset } = this.stage.game.view.rules;
    this.key = this.error = undefined;
    const claim = from ? { from } : { invite: entry.invite, name };
    this.reseat(takeSeat(online, { id: entry.id, side, secret: newSecret(), preset, ...claim }));
  }

  /** It goes its own way, so that it never holds up a choice. The latest replaces any that is waiting. */
  greet(greeting: Greeting) {
    const { seat, online } = this;
    if (!seat) return;
    this.greeting?.abort();
    const life = new AbortController();
    this.greeting = life;
    setTimeout(() => life.abort(), GREETING_KEPT);
    const send = () => online.server.post(this.path("/greetings"), seat.secret, { greeting });
    retry(send, { signal: life.signal }).catch(() => {});
  }

  resign() {
    this.choose({ action: "resign", at: this.stage.game.view.at });
  }

  callOff() {
    void this.connection.post("withdraw");
  }

  askRematch() {
    void this.connection.post("rematch");
  }

  close() {
    this.session = undefined;
    this.stopTicking?.();
    this.greeting?.abort();
    this.connection.close();
  }

  private path(route: string, { afresh, streamless }: Asking = {}) {
    const query = new URLSearchParams(streamless && this.seat ? { here: "" } : {});
    if (route === "/events") query.set("ticking", "");
    // After a break all the actions are compared, since the server may have gone back and on again.
    if (this.session) query.set("since", `${afresh ? 0 : this.session.confirmed}`);
    return `games/${this.entry.id}${route}?${query}`;
  }

  private connect() {
    const { server } = this.online;
    const { secret = "", invite, from, name } = this.seat ?? {};
    return new Connection<ServerView>(server, secret || undefined, {
      path: (route, asking) => this.path(route, asking),
      // Taking a seat is safe to repeat, and a restored server may have forgotten it.
      fetch: (timeout) =>
        !this.session && (invite || from)
          ? server.post(
              this.path(from ? "/move" : "/join"),
              secret,
              from ? { from } : { invite, name },
              timeout,
            )
          : undefined,
      urgent: () => !!this.seat && (!this.view || isShort(this.view)),
      viewed: (view, streamed) =>
        this.session ? this.show(asPlayed(view), streamed) : this.begin(asPlayed(view)),
      rewound: () => this.reload(true),
      changed: () => {
        // Out of touch, she would not hear of a choice, and many waits would have to be taken back.
        if (this.lost) this.stopTicking?.();
        this.listener.changed();
      },
      refused: (error, path) => (path ? this.refused(error, path) : this.loadFailed(error)),
    });
  }

  private reseat(seat: Seat | undefined) {
    this.close();
    [this.seat, this.sending, this.readying] = [seat, undefined, false];
    this.connection = this.connect();
    this.connection.listen(this.listening);
    this.listener.seated();
  }

  /** Fetches the whole game, to put it on the board afresh. `lost` is whether the server has gone back. */
  private reload(lost = false) {
    const { ui } = this.online;
    if (lost) ui.messages.notify({ text: () => onlineWords(ui).rewound });
    if (this.view) this.stage.game.configure({ players: NOBODY });
    this.stopTicking?.();
    this.session = undefined;
    this.connection.retry();
  }

  private loadFailed(error: ServerError) {
    const { seat, session, online } = this;
    if (session && error.code === "wrong-secret" && (seat?.invite || seat?.from)) return this.reload(true);
    this.error = error;
    if (this.view) this.stage.game.configure({ players: NOBODY });
    if (seat && !seat.fixture && NOT_HERS.includes(error.code)) {
      this.dropChoices();
      online.seats.forget(seat);
      if ([seat.secret, seat.from].includes(this.key)) this.key = undefined;
      this.reseat(undefined);
    }
    this.listener.changed();
  }

  private begin(view: ServerView) {
    const { seat } = this;
    // An answer to what was asked before the game was given up here.
    if (view.record === undefined) return;
    if (seat) this.key = this.error = undefined;
    const returning = seat && !this.view && !view.result && !view.pending && !this.unsent.length;
    const start = returning ? beforeLastMove(view.record, seat.side) : { record: view.record, actions: [] };
    const session = new RemoteSession(start.record, returning ? { chosen: [], pace: view.pace } : view, {
      send: (action, at) => this.choose({ action, at }),
      diverged: (lost) => this.reload(lost),
    });
    this.session = session;
    this.isFaceDown = !!(view.fair && view.free);
    this.stage.join(session, NOBODY);
    this.stage.game.called = (side) => this.called(side);
    this.show({ ...view, actions: start.actions }, true);
    if (session === this.session) this.resume(session, view);
  }

  /** Plays again here what has yet to be sent, and sends it. The server says whether each still counts. */
  private resume(session: RemoteSession, { result }: ServerView) {
    const holes = this.unsent.filter(({ action }) => action !== "resign");
    try {
      for (const { action, at } of holes) session.send(action, at);
    } catch {
      // The server will refuse it too, and then she is told.
    }
    if (holes.length < this.unsent.length)
      this.keep(result ? holes : [...holes, { action: "resign", at: session.view().at }]);
    void this.flush();
  }

  /** A watcher is told no names, and goes by the sides. */
  called(side: Side): Called {
    const { seat, opponent } = this;
    if (!seat) return side;
    if (side === seat.side) return "you";
    return opponent ? { name: opponent } : "friend";
  }

  private show(view: ServerView, streamed: boolean) {
    const { view: before, seat, session, online } = this;
    if (!session) return;
    if (this.isFaceDown && !view.free) return this.reload();
    // A stream's views are a spectator's, and leave out what is the host's alone.
    const invite = view.free && !view.withdrawn && (view.invite ?? before?.invite);
    this.view = { ...view, here: streamed ? view.here : (before?.here ?? []), ...(invite && { invite }) };
    this.viewedAt = performance.now();
    if (seat && view.names && !view.free) this.otherName = view.names[seat.side === "S" ? 1 : 0];
    const sitting = (side: Side) =>
      side === seat?.side && !view.free && !isCalledOff(view) ? "human" : "nobody";
    this.stage.game.configure({ players: { S: sitting("S"), N: sitting("N") } });
    session.receive(view);
    if (session !== this.session) return;
    this.stopTicking?.();
    this.stopTicking = tick(session, view, seat?.side);
    if (seat) {
      const isForgotten = session.view(seat.side).pending && !view.chosen.includes(seat.side);
      if (isForgotten && !this.unsent.length) return this.reload(true);
      this.seat = online.seats.note(seat, view, view.result ? session.publicRecord : undefined);
      const isWanted = view.awaited.includes(seat.side) || this.otherName === undefined;
      if (this.listening && !view.free && !isOver(view) && isWanted) void this.ready();
    }
    this.listener.viewed(this.view, before);
  }

  /** Her clock has waited for her to see the board. The answer also has her guest's name, which no stream tells. */
  private async ready() {
    if (this.readying) return;
    this.readying = true;
    await this.connection.post("ready");
    this.readying = false;
  }

  /** A choice is stored before it is sent, so that closing the page does not lose it. */
  private choose(choice: Choice) {
    if (this.unsent.some(({ action, at }) => action === choice.action && at === choice.at)) return;
    this.keep([...this.unsent, choice]);
    void this.flush();
  }

  private async flush() {
    const [choice] = this.unsent;
    const { connection } = this;
    if (!choice || this.sending || !this.session) return;
    this.sending = choice;
    const granted = await connection.post("actions", choice);
    if (connection !== this.connection) return;
    this.sending = undefined;
    if (granted)
      this.keep(this.unsent.filter(({ action, at }) => action !== choice.action || at !== choice.at));
    void this.flush();
  }

  private keep(unsent: readonly Choice[]) {
    if (this.seat) this.seat = this.online.seats.amend(this.seat, { unsent });
    this.listener.changed();
  }

  /** Says so, and keeps only a resignation, which holds wherever the game has got to. */
  private dropChoices(resigning = false) {
    const { ui } = this.online;
    const resignations = this.unsent.filter(({ action }) => action === "resign");
    if (resignations.length < this.unsent.length)
      ui.messages.notify({ text: () => onlineWords(ui).notCounted });
    this.keep(resigning ? resignations : []);
  }

  private refused(error: ServerError, path: string) {
    if (path === "actions" && error.code === "called-off") this.keep([]);
    else if (path === "actions") this.dropChoices(error.code === "stale");
    this.reload();
  }
}
