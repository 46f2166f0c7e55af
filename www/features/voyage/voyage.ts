// The voyage: the chart, and a game at each port. Her own game and her settings wait untouched.
import { html, nothing } from "lit/html.js";
import { appWords } from "#words/app";
import { menusWords } from "#words/menus";
import { voyageWords } from "#words/voyage";
import { RULES_ICON, rules } from "../../game/element/dialogs/help.ts";
import { prompt } from "../../game/element/phrases.ts";
import type { Activity, Stage } from "../../game/element/plugins.ts";
import { KEYS } from "../../game/element/shortcuts.ts";
import type { Ui } from "../../game/element/ui.ts";
import { opponentName } from "../../game/opponents/name.ts";
import { WatchedSession } from "../../game/session/watched.ts";
import { viewOf } from "../../game/view-of.ts";
import { button, closeButton } from "../../ui/buttons.ts";
import { icon, strokes } from "../../ui/icons.ts";
import { parameters } from "../../ui/site/address.ts";
import { chart, sail } from "./chart.ts";
import { Log } from "./log.ts";
import { PORTS, type Port } from "./ports.ts";
import styles from "./voyage.css";

const MAP = "M3 6.5 9 4l6 2.5L21 4v13.5L15 20l-6-2.5L3 20zM9 4v13.5M15 6.5V20";

/** A finished game that she has left, to try her mistakes again. */
interface Left {
  port: Port;
  moored: Port;
  record: string;
}

class Voyage implements Activity {
  readonly look = "voyage";
  readonly keys = { [KEYS.skip]: () => this.stage.game.skip() };
  private port: Port;
  /** Where the junk was when she last saw the chart. */
  private moored: Port;
  private playing = false;

  constructor(
    private readonly ui: Ui,
    private readonly stage: Stage,
    private readonly log: Log,
    left?: Left,
  ) {
    const asked = PORTS.find(({ id }) => id === parameters().get("voyage")?.trim().toLowerCase());
    this.moored = left?.moored ?? log.furthest;
    this.port = left?.port ?? asked ?? this.moored;
    const record = left?.record ?? (asked && log.reached(asked) && log.unfinished(asked));
    if (record) this.play(record);
    else ui.host.visiting?.({ voyage: "" });
  }

  get cards() {
    return this.playing;
  }

  get reopen() {
    const { ui, port, moored } = this;
    const { record } = this.stage.game.session;
    return () => open(ui, { port, moored, record });
  }

  get board(): Activity["board"] {
    return { counters: this.port.counters, faceToFace: false };
  }

  page() {
    if (this.playing) return undefined;
    const { ui, log, port, words } = this;
    const won = PORTS.filter((each) => log.won(each)).length;
    return html`
      <div class="passage">
        <div class="masthead">
          <h2 tabindex="-1" .textContent=${appWords(ui).voyage}></h2>
          <p class="small" .textContent=${won < PORTS.length ? words.progress(won, PORTS.length) : words.complete}></p>
          ${closeButton(ui.words, () => ui.activities.leave())}
        </div>
        ${chart(ui, log, port, (each) => this.choose(each))}
        <div class="port">
          <h3 .textContent=${words.ports[port.id].name}></h3>
          <ul class="terms">${this.terms.map((term) => html`<li .textContent=${term}></li>`)}</ul>
          <p .textContent=${words.ports[port.id].line}></p>
          <p class="small"><span .textContent=${words.source}></span> <bdi .textContent=${port.source ?? words.account}></bdi></p>
        </div>
        <div class="actions">${this.offers()}</div>
      </div>`;
  }

  panel() {
    if (!this.playing) return html``;
    const { ui, words } = this;
    const { game } = this.stage;
    const { controls } = ui.words;
    const sound = ui.settings.options.sound === "on";
    const mute = () => ui.settings.set({ sound: sound ? "off" : "on" });
    const tool = (
      label: string,
      picture: unknown,
      run: () => void,
      enabled = true,
      pressed?: boolean,
    ) => html`
      <button type="button" class="tool" part="control" aria-label=${label} title=${label} aria-disabled=${!enabled}
        aria-pressed=${pressed ?? nothing} @click=${() => enabled && run()}>${picture}</button>`;
    return html`
      <div class="in-port" role="group" aria-label=${appWords(ui).voyage}>
        ${tool(words.toChart, strokes(MAP), () => this.showChart())}
        <div class="next">${this.next() ?? html`<b .textContent=${words.ports[this.port.id].name}></b>`}</div>
        ${tool(menusWords(ui).rules.title, strokes(RULES_ICON), () => ui.showDialog(rules(ui, game)))}
        ${tool(controls.skip, icon("skip"), () => game.skip(), game.canSkip)}
        ${ui.settings.shows("sound") ? tool(controls.sound, icon(sound ? "sound" : "mute"), mute, true, sound) : nothing}
      </div>`;
  }

  private get words() {
    return voyageWords(this.ui);
  }

  /** The port's game in brief: opponent, rules, size and counters. */
  private get terms() {
    const { ui, port, words } = this;
    const { newGame, settings } = menusWords(ui);
    const { preset, holes, mikul } = viewOf(port.start).rules;
    return [
      `${newGame.opponent}: ${opponentName(ui, port.level)}`,
      `${preset.charAt(0).toUpperCase()}${preset.slice(1)}${mikul ? " + mikul" : ""}`,
      words.holes(holes),
      settings.kinds[port.counters],
      ...(port.headStart ? [words.headStart(port.headStart)] : []),
    ];
  }

  /** What she can do at the chosen port. */
  private offers() {
    const { log, port, words } = this;
    if (!log.reached(port))
      return html`<p class="small" .textContent=${words.first(words.ports[log.furthest.id].name)}></p>`;
    const record = log.unfinished(port);
    const afresh = () => this.begin(port.start);
    if (!record) return button(log.won(port) ? this.ui.words.result.again : words.play, afresh, "primary");
    return [button(words.carryOn, () => this.begin(record), "primary"), button(words.afresh, afresh)];
  }

  /** What she would most want to do once the game is decided. */
  private next() {
    const { ui, words, port } = this;
    const { game } = this.stage;
    const { result } = game.screen.view;
    if (game.canFinish) return button(ui.words.controls.finish, () => game.finishRound());
    if (!result) return undefined;
    if (result !== "S") return button(words.tryAgain, () => this.begin(port.start), "primary");
    return button(
      this.moored === this.log.furthest ? words.toChart : words.sailOn,
      () => this.showChart(),
      "primary",
    );
  }

  private choose(port: Port) {
    this.port = port;
    this.describe();
  }

  private describe(lead = "") {
    const { name, line } = this.words.ports[this.port.id];
    this.ui.messages.say(`${lead || `${name}.`} ${line} ${this.terms.join(". ")}.`);
  }

  private play(record: string) {
    const { port } = this;
    this.playing = true;
    const session = new WatchedSession(record, (game) => {
      const { result } = game.view();
      this.log.keep(port, result ? undefined : game.record, result === "S");
    });
    this.stage.join(session, { S: "human", N: port.level });
    this.ui.host.visiting?.({ voyage: port.id });
  }

  private begin(record: string) {
    const { ui, port, log } = this;
    if (record === port.start && log.unfinished(port)) log.keep(port, undefined);
    this.play(record);
    ui.dom.render();
    ui.dom.focusBoard();
    ui.messages.say(prompt(ui.words, this.stage.game));
  }

  private showChart() {
    const { ui, words } = this;
    const { furthest } = this.log;
    const arriving = furthest !== this.moored;
    this.playing = false;
    // Nobody plays on behind the chart.
    this.stage.load(this.port.start);
    this.moored = furthest;
    if (arriving) this.port = furthest;
    ui.host.visiting?.({ voyage: "" });
    ui.dom.render();
    if (arriving) {
      sail(ui, furthest);
      this.describe(words.arrived(words.ports[furthest.id].name));
    } else if (this.log.won(furthest)) ui.messages.say(words.complete);
  }
}

export function open(ui: Ui, left?: Left) {
  const { storage } = ui.host;
  if (!storage) return;
  ui.dom.adopt(styles);
  ui.activities.begin((stage) => new Voyage(ui, stage, new Log(storage), left));
  ui.update();
}
