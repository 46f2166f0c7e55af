// The fields for a game's start, length and rules, for any dialog that begins one.
import { html, nothing } from "lit/html.js";
import type { Side } from "#wasm";
import { limits } from "#wasm";
import { menusWords } from "#words/menus";
import { button } from "../../../../ui/buttons.ts";
import { entries, radios, select } from "../../../../ui/fields.ts";
import type { Play } from "../../../play/play.ts";
import type { Ui } from "../../ui.ts";
import { tile } from "../emblems.ts";
import { useSheetStyles } from "../sheets.ts";
import { type Length, NewGameChoices, OPTIONS, type Option, type Start } from "./choices.ts";
import { type Deal, deal, loadStarts } from "./deal.ts";

const LENGTHS = {
  one: { rounds: 1, burn: true },
  three: { rounds: 3, burn: true },
  best: { rounds: 3, burn: false },
  last: { rounds: 0, burn: true },
} satisfies Record<string, Length>;

const KINDS = ["classic", "race", "pair"] as const;

const same = (a: Length, b: Length) => a.rounds === b.rounds && a.burn === b.burn;

const headStart = (seeds: number, nameOf: (side: Side) => string) =>
  `+${Math.abs(seeds)}: ${nameOf(seeds > 0 ? "S" : "N")}`;

/** A line that explains a choice. It stays in the page while it is empty, so that a change is spoken. */
export const note = (text: string | false | undefined, kind = "small") =>
  html`<p class="note ${kind}" role="status" .textContent=${text || ""}></p>`;

/** A draft, which begins as the choices of `game` and changes nothing until it is dealt. */
export class GameFields {
  readonly choices: NewGameChoices;
  /** The length that she came with, which may be none of the usual ones. */
  private readonly length: Length;

  constructor(
    private readonly ui: Ui,
    game: Play,
  ) {
    this.choices = new NewGameChoices(game.view, game.notes.fair);
    this.length = this.choices.length;
    this.choices.race = ui.settings.options.pace === "race" && this.choices.start === "full";
    useSheetStyles(ui);
  }

  kinds() {
    const { choices, words } = this;
    const names = { ...words.kinds, pair: words.starts.pair };
    const choose = this.changing((kind: (typeof KINDS)[number]) => {
      choices.race = kind === "race";
      if (kind === "pair") this.startFrom("pair");
      else if (choices.start === "pair") choices.start = "full";
    });
    const chosen = choices.race ? "race" : choices.start === "pair" ? "pair" : "classic";
    const offered = KINDS.map((kind) => [kind, tile(nothing, names[kind], words.about[kind])] as const);
    return radios(words.kind, offered, chosen, choose, "tiles unasked");
  }

  /** All that `view` can change, as the terms of one line. What is as usual goes unsaid, but for the rules, length and size. */
  summary(nameOf: (side: Side) => string) {
    const { choices, words } = this;
    const { start, fair, holes, seeds, length } = choices;
    const rounds = fair ? { rounds: fair.pair ? 2 : 1, burn: true } : length;
    return [
      choices.preset,
      choices.hasOwn && words.ownRules,
      (start === "fair" || start === "position") && words.starts[start],
      rounds.rounds ? words[rounds.burn ? "rounds" : "bestOf"](rounds.rounds) : words.lengths.last,
      words.size(holes),
      seeds !== holes && this.ui.words.board.seeds(seeds),
      fair?.handicap && headStart(fair.handicap, nameOf),
    ].filter(Boolean);
  }

  /** `nameOf` names the sides for the handicap. */
  view(nameOf: (side: Side) => string) {
    return html`
      ${this.rules()}${this.choices.fair ? nothing : this.lengths()}${this.size()}${this.race ? nothing : this.start()}
      ${this.choices.fair ? this.handicap(nameOf) : nothing}${this.custom()}`;
  }

  /** The game that the fields describe. With none, she has cancelled or has been told why. */
  deal(): Promise<Deal | undefined> {
    const { rules, start, fair, position } = this.choices;
    return deal(this.ui, rules, fair, start === "position" ? position : undefined);
  }

  get preset() {
    return this.choices.preset;
  }

  get race() {
    return this.choices.race;
  }

  private get words() {
    return menusWords(this.ui).newGame;
  }

  private changing<Value>(change: (value: Value) => void) {
    return (value: Value) => {
      change(value);
      this.ui.update();
    };
  }

  private setting<Name extends "handicap" | "length" | "preset" | "seeds">(name: Name) {
    return this.changing((value: NewGameChoices[Name]) => {
      this.choices[name] = value;
    });
  }

  private startFrom(start: Start) {
    this.choices.start = start;
    // So that it is here by the time that she presses Start.
    if (start !== "full") void loadStarts();
  }

  private start() {
    const { choices, words } = this;
    const offered = (start: Start) => start !== "position" || choices.positionFits;
    const starts = entries(words.starts).filter(([start]) => offered(start));
    const choose = this.changing((start: Start) => this.startFrom(start));
    const outgrown = choices.position && !choices.positionFits && choices.start === "full";
    return html`
      ${radios(words.from, starts, choices.start, choose, "tiles")}
      ${note(outgrown ? words.outgrown : choices.fair && words[choices.fair.pair ? "pair" : "fair"])}`;
  }

  private handicap(nameOf: (side: Side) => string) {
    const { choices, words } = this;
    const label = (seeds: number) => (seeds ? headStart(seeds, nameOf) : words.noHandicap);
    const offered = choices.handicaps.map((seeds) => [seeds, label(seeds)] as const);
    if (offered.length < 2) return nothing;
    return html`
      ${select(words.handicap, offered, choices.handicap, this.setting("handicap"))}
      ${note(choices.handicap !== 0 && words.handicapped(Math.abs(choices.handicap)))}`;
  }

  private lengths() {
    const { choices, words, length } = this;
    const offered = entries(words.lengths).map(([name, label]): [Length, string] => [LENGTHS[name], label]);
    if (!offered.some(([usual]) => same(usual, length)))
      offered.push([length, words[length.burn ? "rounds" : "bestOf"](length.rounds)]);
    const [chosen = length] = offered.find(([each]) => same(each, choices.length)) ?? [];
    return html`
      ${radios(words.length, offered, chosen, this.setting("length"), "tiles lengths")}
      ${note(!chosen.rounds && words.long, "warning")}`;
  }

  private rules() {
    const { choices, words } = this;
    const presets = entries(words.presets).map(([name]) => [name, name] as const);
    const changes = choices.custom.map((name) => this.sentence(name)).join(" ");
    const reset = this.changing<void>(() => choices.dropCustom());
    return html`
      ${radios(words.rules, presets, choices.preset, this.setting("preset"), "tiles unasked presets")}
      ${note(words.presets[choices.preset])}
      ${note(changes && `${words.changed} ${changes}`, "small warning")}
      ${choices.hasOwn ? button(words.reset, reset) : nothing}`;
  }

  private sentence(name: Option) {
    const sentences: Record<string, string> = menusWords(this.ui).rules[name];
    return sentences[this.choices.option(name)];
  }

  private size() {
    const { choices, words } = this;
    const numbers = (least: number) =>
      Array.from({ length: limits().maxHoles - least + 1 }, (_, i) => [least + i, `${least + i}`] as const);
    const resize = this.changing((holes: number) => choices.resize(holes));
    return html`
      <div class="names">
        ${select(words.holes, numbers(2), choices.holes, resize)}
        ${select(words.seeds, numbers(1), choices.seeds, this.setting("seeds"))}
      </div>`;
  }

  private custom() {
    const { choices, words } = this;
    const { names } = menusWords(this.ui).rules;
    const offered = (name: Option) =>
      Object.entries(words.values[name]).filter(([value]) => choices.allows(name, value));
    const forced = offered("opening").length === 1;
    const option = (name: Option) => {
      const choose = this.changing((value: string) => choices.choose(name, value));
      return html`
        ${select(names[name], offered(name), choices.option(name), choose)}
        ${name === "opening" || name === "mikul" ? note(forced && words.mikulTurns) : nothing}`;
    };
    return html`
      <details>
        <summary .textContent=${words.more}></summary>
        ${OPTIONS.map(option)}
      </details>`;
  }
}
