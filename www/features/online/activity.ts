import { html, nothing } from "lit/html.js";
import type { Side } from "#wasm";
import { onlineWords } from "#words/online";
import { prompt } from "../../game/element/phrases.ts";
import type { Activity, Stage } from "../../game/element/plugins.ts";
import { KEYS } from "../../game/element/shortcuts.ts";
import { other, SIDES } from "../../game/places.ts";
import { awaited } from "../../game/seats/seating.ts";
import { failure } from "../../game/server/failure.ts";
import { type Entry, parametersOf, writeEntry } from "../../game/server/links.ts";
import { GREETINGS, type ServerView } from "../../game/server/server.ts";
import { button } from "../../ui/buttons.ts";
import type { Dialog } from "../../ui/dialog.ts";
import { icon, strokes } from "../../ui/icons.ts";
import { timeLeft } from "./clock.ts";
import type { Online } from "./context.ts";
import { greetingsDialog, linkDialog, menuDialog, offerDialog } from "./dialogs.ts";
import { type Fixture, LiveGame } from "./live-game.ts";
import { NameField } from "./name.ts";
import { RaceShow } from "./race.ts";
import { aliasOf, isCalledOff, isOver } from "./strangers.ts";

/** How long a greeting stays on screen, and how little time is left when she is warned, in milliseconds. */
const GREETING = 6000;
const HURRY = 10_000;
const SPEECH_BUBBLE = "M4 5h16v11h-9l-4 4v-4H4zM8 9h8M8 12h5";
/** With less time than this, in milliseconds, none of it is spent on watching seeds. */
const PRESSED = 120_000;

/** A live game on the board, with what is said about it: whose turn, who is there, the clock and greetings. */
export class OnlineActivity implements Activity {
  readonly cards = true;
  readonly look = "online";
  readonly keys = { [KEYS.skip]: () => this.race.isOn || this.stage.game.skip() };
  readonly reopen = () => this.online.enter({ id: this.live.entry.id, side: this.live.seat?.side });
  private readonly live: LiveGame;
  private readonly race: RaceShow;
  /** The name with which she would take a seat. */
  private readonly name: NameField;
  private readonly life = new AbortController();
  /** Whether the invitation is to be shown once the game has arrived. */
  private inviting: boolean;
  /** The dialog that offers her a seat, once it has been shown. */
  private offer: Dialog | undefined;
  /** Why she only watches, once she has been told. */
  private explained: string | undefined;
  private ticking: ReturnType<typeof setInterval> | undefined;
  private greeting: { text(): string; until: number } | undefined;
  /** What a screen reader was last told of each thing, so that it hears only of changes. */
  private readonly told = new Map<string, string | undefined>();

  constructor(
    private readonly online: Online,
    private readonly stage: Stage,
    entry: Entry,
    { inviting = false, fixture }: { inviting?: boolean; fixture?: Fixture },
  ) {
    this.inviting = inviting;
    this.race = new RaceShow(online.ui, stage);
    this.name = new NameField(online);
    const changed = () => this.changed();
    this.live = new LiveGame(
      online,
      stage,
      entry,
      {
        viewed: (view, before) => this.viewed(view, before),
        seated: () => this.seated(),
        changed,
      },
      fixture,
    );
    const { signal } = this.life;
    document.addEventListener("visibilitychange", () => this.watch(), { signal });
    addEventListener("online", () => this.live.retry(), { signal });
    this.visit();
    this.watch();
    online.turns.report(this.live);
  }

  get board(): Activity["board"] {
    const { seat, offered, view } = this.live;
    const nearest = seat?.side ?? offered ?? "S";
    // A seed let go by hand could slip, which the server does not allow. No dialog stops a clock, so none stops the board.
    return {
      nearest,
      faceToFace: false,
      byHand: [],
      ...(view?.seconds && { paused: false }),
      ...this.race.board,
    };
  }

  /** Until the game has arrived, the board would show her own. */
  page() {
    const { ui } = this.online;
    const { view, lost, error = lost, unsent } = this.live;
    if (view) return undefined;
    const kept = lost && unsent.length ? ` ${onlineWords(ui).unsent}` : "";
    return html`<p class="arriving" .textContent=${error ? failure(ui, error) + kept : ui.words.fetching}></p>`;
  }

  status(): string | undefined {
    const { ui } = this.online;
    const words = onlineWords(ui);
    const { view, lost, error = lost, seat, offered, entry, unsent } = this.live;
    const { screen, legal } = this.stage.game;
    if (!view) return error && failure(ui, error);
    if (error?.code === "no-game") return failure(ui, error);
    if (view.withdrawn) return words.errors.withdrawn;
    if (isCalledOff(view)) return words.errors["called-off"];
    if (offered) return entry.key ? words.move.offered : this.own ? words.ownInvitation : words.invited;
    if (view.free) return words.seatFree;
    if (lost && unsent.length) return words.unsent;
    const racing = this.race.status();
    if (racing) return racing;
    if (screen.playing || screen.view.result || legal.length) return undefined;
    const [first, second] = awaited(screen.view);
    if (!first) return ui.words.fetching;
    if (second) return words.bothChoosing;
    const waiting =
      this.live.called(first) === "friend"
        ? words.friend.waitingFor
        : words.waitingFor(first === seat?.side ? ui.words.named(first) : this.nameOf(first));
    return seat && screen.view.chosen.length ? `${words.youChose} ${waiting}` : waiting;
  }

  press() {
    const { game } = this.stage;
    if (game.people.length) return false;
    const status = this.status();
    if (status) this.online.ui.messages.say(status);
    return true;
  }

  shown() {
    if (!this.race.status()) this.tell("status", undefined);
    this.changed();
  }

  panel() {
    const { online, live, stage } = this;
    const { ui } = online;
    const { controls } = ui.words;
    const { view, clock } = live;
    this.watch();
    this.race.follow();
    const greets =
      live.seat && view && !view.free && !isCalledOff(view) && (!view.rematch.id || live.fixture);
    const tool = (name: string, label: string, picture: unknown, run: () => void, enabled = true) => html`
      <button type="button" class="tool worded" part="control" data-control=${name} aria-disabled=${!enabled}
        @click=${() => enabled && run()}>${picture}<span .textContent=${label}></span></button>`;
    const greet = () => ui.showDialog(greetingsDialog(online, live));
    const menu = () => ui.showDialog(menuDialog(online, live, stage.game));
    const canSkip = !!view && stage.game.canSkip && !this.race.isOn;
    return html`
      <div class="live" role="group" aria-label=${onlineWords(ui).title}>
        <p class="presence" ?data-here=${this.allHere} ?data-greeting=${!!this.greeting} .textContent=${this.greeting?.text() ?? this.presence}></p>
        <p class="clock" role="timer" ?data-hurry=${!!clock && clock.left < HURRY}
          .textContent=${clock ? `${this.nameOf(clock.side)} ${timeLeft(ui.language, clock.left)}` : ""}></p>
        <div class="live-buttons">
          ${this.offers()}
          <div class="live-tools">
            ${greets ? tool("greet", onlineWords(ui).greet, strokes(SPEECH_BUBBLE), greet) : nothing}
            ${isOver(view) ? nothing : tool("skip", controls.skip, icon("skip"), () => stage.game.skip(), canSkip)}
            ${tool("menu", controls.menu, icon("menu"), menu, !!view)}
            ${ui.settings.shows("new") ? tool("close", controls.close, icon("close"), () => ui.activities.leave()) : nothing}
          </div>
        </div>
      </div>`;
  }

  close() {
    this.life.abort();
    clearInterval(this.ticking);
    this.race.close();
    this.live.close();
    if (!this.live.fixture) this.online.seats.sitAt(undefined);
    this.online.ui.messages.withdraw("seat");
    this.online.turns.report(undefined);
  }

  /** A seat that this device holds in the game that she is only looking at. */
  private get own() {
    const { seat, entry } = this.live;
    return seat || entry.key ? undefined : this.online.seats.of(entry.id)[0];
  }

  /** What she would most want to do now. */
  private offers() {
    const { online, live, stage, own } = this;
    const { ui } = online;
    const words = onlineWords(ui);
    const { view, seat, entry, offered } = live;
    if (!view) return live.error ? this.review(seat?.ended?.record) : nothing;
    const { anybody } = online;
    const another =
      view.strangers && anybody.isOffered && button(words.anybody.another, anybody.start, "primary");
    if (isCalledOff(view)) return another || nothing;
    const next = view.rematch.id;
    const review = this.review(stage.game.screen.view.result ? stage.game.session.publicRecord : undefined);
    const onward = next && !live.fixture && button(words.toRematch, () => this.enterRematch(next), "primary");
    if (own)
      return [
        button(words.mySeat, () => online.enter({ id: own.id, side: own.side }, !!offered), "primary"),
        // For two windows of one browser.
        offered ? button(words.otherSeat, () => live.sit()) : nothing,
      ];
    if (offered && ui.dialog !== this.offer)
      return button(entry.key ? words.move.accept : words.join, () => this.showOffer(), "primary");
    if (!seat || onward) return [onward || nothing, review];
    if (view.free)
      return view.withdrawn ? nothing : button(words.invite, () => this.showInvitation(), "primary");
    if (!stage.game.screen.view.result || live.fixture) return nothing;
    const asked = view.rematch.asked.includes(seat.side);
    const rematch = button(words.rematch, () => live.askRematch(), another ? undefined : "primary");
    return [another || nothing, asked ? nothing : rematch, review];
  }

  /** The review is from her side of the board, and closing it brings her back here. */
  private review(record: string | undefined) {
    const { online, live } = this;
    const { ui } = online;
    const side = live.seat?.side;
    return record && ui.settings.offers("review")
      ? button(onlineWords(ui).review, () =>
          ui.activities.open("review", "", record, { side, back: this.reopen }),
        )
      : nothing;
  }

  private enterRematch(id: string) {
    const { seat, entry } = this.live;
    this.online.enter({ id, side: seat && other(seat.side), invite: entry.invite });
  }

  private get others(): readonly Side[] {
    const { seat } = this.live;
    return seat ? [other(seat.side)] : SIDES;
  }

  private get allHere() {
    const { view, lost } = this.live;
    return !lost && this.others.every((side) => side === view?.free || view?.here.includes(side));
  }

  private get presence(): string {
    const { ui } = this.online;
    const words = onlineWords(ui);
    const { view, lost, error, seat } = this.live;
    if (!view) return "";
    if (lost) return words.lost;
    if (error && seat) return failure(ui, error);
    if (view.rematch.id || isCalledOff(view)) return "";
    if (seat && view.rematch.asked.includes(seat.side)) return words.youAskedRematch;
    const of = (side: Side) => {
      const present = view.here.includes(side) ? "here" : "away";
      const news = view.rematch.asked.includes(side) ? "asksRematch" : present;
      return this.live.called(side) === "friend" ? words.friend[news] : words[news](this.nameOf(side));
    };
    return this.others
      .filter((side) => side !== view.free)
      .map(of)
      .join(" ");
  }

  private nameOf(side: Side) {
    return this.online.ui.words.named(this.live.called(side));
  }

  /** She sees what kind of game it is before she sits. */
  private showOffer() {
    this.offer = offerDialog(this.online, this.live, this.stage.game, this.name);
    this.online.ui.showDialog(this.offer);
  }

  private showInvitation() {
    const { online, live } = this;
    online.ui.showDialog(
      linkDialog(online, { id: live.entry.id, invite: live.view?.invite }, !!live.view?.fair),
    );
  }

  /** Tells the host where she is, so that a reload brings her back, and so does opening the app afresh. */
  private visit() {
    const { ui, server, seats } = this.online;
    const { entry, seat, view, fixture } = this.live;
    // Until she has taken up a link that moves a seat, the address must stay as it is.
    if (fixture || (entry.key && (!view || this.live.offered))) return;
    const parameters = parametersOf(
      writeEntry(seat ? { id: seat.id, side: seat.side } : { ...entry, key: undefined }),
      server,
      ui.host.link?.({}),
    );
    ui.host.visiting?.(parameters);
    seats.sitAt(seat && !isOver(view) ? parameters : undefined);
  }

  /** Keeps in touch only while the element is in a page that can be seen. */
  private watch() {
    const { ui } = this.online;
    const seen = ui.dom.connected && !document.hidden && !this.life.signal.aborted;
    this.live.listen(seen);
    if (seen === !!this.ticking) return;
    clearInterval(this.ticking);
    this.ticking = seen ? setInterval(() => this.tick(), 250) : undefined;
  }

  private tick() {
    const { ui } = this.online;
    const { clock, seat } = this.live;
    if (this.greeting && performance.now() > this.greeting.until) {
      this.greeting = undefined;
      ui.update();
    }
    const hers = clock?.side === seat?.side && !this.live.unsent.length ? clock : undefined;
    // At a slow speed, or with sowings still to show, the board would keep her waiting while her time ran.
    if (hers?.counting && hers.left < PRESSED && !this.race.isOn) this.stage.game.skip();
    this.tell("clock", hers && hers.left < HURRY ? onlineWords(ui).hurry : undefined);
    if (clock) ui.update();
  }

  private viewed(view: ServerView, before: ServerView | undefined) {
    const { ui } = this.online;
    for (const { side, greeting, count } of before ? view.greetings : []) {
      const known = before?.greetings.find((each) => each.side === side)?.count ?? 0;
      if (count <= known || !GREETINGS.includes(greeting)) continue;
      const text = () => `${this.nameOf(side)}: ${onlineWords(ui).greetings[greeting]}`;
      this.greeting = { text, until: performance.now() + GREETING };
      ui.messages.say(text());
    }
    if (!before) this.introduce(view);
    if (this.inviting && view.invite) this.showInvitation();
    this.inviting = false;
    if (before?.free && !view.free) {
      // The invitation has done its work.
      ui.showDialog(undefined);
      if (this.stage.game.legal.length) ui.messages.say(prompt(ui.words, this.stage.game));
    }
    if (!before || isOver(view) !== isOver(before)) this.visit();
    this.changed();
    if (!this.live.fixture) this.lead(view, before);
  }

  /** Tells her what she is called, and says the terms. */
  private introduce(view: ServerView) {
    const { ui } = this.online;
    const side = this.live.seat?.side;
    if (!side || isOver(view) || !view.strangers?.unstarted.includes(side)) return;
    const text = () => onlineWords(ui).anybody.youAre(`${aliasOf(ui, view, side)}`);
    this.greeting = { text, until: performance.now() + GREETING };
    ui.messages.say(`${text()} ${onlineWords(ui).anybody.about}`);
  }

  /** Takes her where her link meant, or says why it cannot. */
  private lead({ rematch, free }: ServerView, before: ServerView | undefined) {
    const { online, live } = this;
    const { ui } = online;
    const { seat, entry, offered, error } = live;
    const { own } = this;
    if (own && entry.invite && !free) return online.enter({ ...entry, side: own.side });
    // An invitation stands for the latest game between the two.
    if (rematch.id && (entry.invite || (before && !before.rematch.id))) return this.enterRematch(rematch.id);
    if (offered && !own && !this.offer) this.showOffer();
    if (!offered && this.offer && ui.dialog === this.offer) ui.showDialog(undefined);

    const wanted = entry.side ? "wrong-secret" : entry.invite && !free ? "seat-taken" : undefined;
    const code = seat || offered || isCalledOff(live.view) ? undefined : (error?.code ?? wanted);
    if (!code || code === this.explained) return;
    this.explained = code;
    const how = () => (code.startsWith("seat-") || code === "wrong-secret" ? onlineWords(ui).move.how : "");
    ui.messages.notify({ text: () => `${failure(ui, { code })} ${how()}`.trim(), about: "seat" });
  }

  private seated() {
    // The offer comes again, with what was wrong.
    if (this.live.error?.code === "bad-name") this.offer = undefined;
    this.online.ui.showDialog(undefined);
    this.visit();
  }

  private changed() {
    if (this.life.signal.aborted) return;
    this.online.turns.report(this.live, this.live.seat && this.live.view);
    this.tell("presence", this.presence);
    this.tell("status", this.status());
    this.online.ui.update();
  }

  private tell(thing: string, text: string | undefined) {
    if (text && text !== this.told.get(thing)) this.online.ui.messages.say(text);
    this.told.set(thing, text);
  }
}
