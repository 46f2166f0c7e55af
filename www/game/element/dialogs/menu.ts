import { html, nothing } from "lit/html.js";
import type { Side } from "#wasm";
import { menusWords } from "#words/menus";
import { button } from "../../../ui/buttons.ts";
import type { Dialog } from "../../../ui/dialog.ts";
import type { Play } from "../../play/play.ts";
import type { Command, MenuEntry } from "../plugins.ts";
import type { Ui } from "../ui.ts";
import { dailyButton } from "./daily.ts";
import { type Emblem, emblem, tile } from "./emblems.ts";
import { rules } from "./help.ts";
import { offersFarAway } from "./new-game/new-game.ts";
import { resign } from "./resign.ts";
import { samplesOf } from "./samples.ts";
import { carvingField, languages, settings } from "./settings.ts";
import { share } from "./share.ts";
import { behind, hostEntries, opening, rows, toolButton, useSheetStyles } from "./sheets.ts";

type Listed = keyof ReturnType<typeof menusWords>["menu"];

const when = (shown: unknown, ...commands: Command[]) => (shown ? commands : []);

/** Four doors, the boards, and a quiet last line. What waits for her stands above them. */
export function menu(ui: Ui, game: Play): Dialog {
  const { kiosk } = ui.host;
  const words = () => menusWords(ui);
  const samples = samplesOf(ui);
  const self: Dialog = { title: ({ controls }) => controls.menu, body, aside: soundSwitch };
  const dialog = (each: Dialog) => opening(ui, behind(ui, self, each));
  const activity = (name: Listed) => ({
    label: () => words().menu[name],
    run: () => ui.activities.open(name),
  });
  const activities = (...names: Listed[]) => names.filter((name) => ui.settings.offers(name)).map(activity);

  function soundSwitch() {
    const on = ui.settings.options.sound === "on";
    const run = () => ui.settings.set({ sound: on ? "off" : "on" });
    return ui.settings.shows("sound")
      ? toolButton(on ? "sound" : "mute", ui.words.controls.sound, run, on)
      : nothing;
  }

  function giveUp(side: Side) {
    ui.games.pause(false);
    if (!game.view.result) void game.act(`${side}resign`);
  }

  const door = (picture: Emblem, name: string, note: string, run: () => void) =>
    html`<button type="button" data-door=${picture} @click=${run}>${tile(emblem(picture), name, note)}</button>`;

  /** A door to a list. With nothing behind it there is no door. */
  function doorTo(name: "learn" | "games", note: string, commands: Command[]) {
    const list = { title: () => words().doors[name], body: () => rows(ui, commands) };
    return commands.length ? door(name, list.title(), note, dialog(list).run) : nothing;
  }

  const puzzles = () =>
    ui.settings.offers("puzzle")
      ? door("puzzles", words().doors.puzzles, words().notes.level, () =>
          ui.activities.open("puzzle", "rated"),
        )
      : nothing;

  function voyage({ label, run, done }: MenuEntry) {
    const won = done?.(ui) ?? 0;
    return door("voyage", label(ui.words), won ? words().notes.ports(won) : words().notes.voyage, run);
  }

  function learn() {
    const { about } = ui.exhibit ?? {};
    const commands = [
      ...(about ? [dialog(about)] : []),
      dialog(rules(ui, game)),
      ...activities("lesson", "drill", "story"),
    ];
    return doorTo("learn", ui.settings.offers("lesson") ? words().notes.learn : "", commands);
  }

  const games = () =>
    doorTo("games", !kiosk && ui.settings.offers("review") ? words().notes.games : "", [
      ...hostEntries(ui, "games"),
      ...when(offersFarAway(ui), activity("online")),
      ...activities("review", "analysis"),
      ...when(!kiosk, dialog(share(ui, game))),
      ...when(game.people.length && !game.view.result, dialog(resign(ui, game, giveUp))),
    ]);

  const waiting = ({ label, run }: Command) =>
    html`<button type="button" class="button waiting" @click=${run} .textContent=${label(ui.words)}></button>`;

  function body() {
    const { yourTurns = 0, storage } = ui.host;
    const turns = { ...activity("online"), label: () => words().yourTurn(yourTurns) };
    const teachers = {
      label: () => words().teachers,
      run: () => location.assign(`teachers.html?lang=${ui.language}`),
    };
    const last = [
      dialog(settings(ui)),
      ...when(ui.settings.shows("language"), dialog(languages(ui))),
      ...when(storage && !kiosk && window === parent && !SINGLE_FILE, teachers),
    ];
    return html`
      ${[...when(yourTurns, turns), ...hostEntries(ui, "top")].map(waiting)}
      <div class="doors">
        ${puzzles()}${ui.exhibit?.withholds("voyage") ? nothing : hostEntries(ui, "voyage").map(voyage)}${learn()}${games()}
      </div>
      ${ui.settings.offers("puzzle") ? dailyButton(ui, () => ui.activities.open("puzzle", "daily")) : nothing}
      ${carvingField(ui, samples, "unasked")}
      <div class="line last">${last.map(({ label, run }) => button(label(ui.words), run, "quiet"))}</div>`;
  }

  useSheetStyles(ui);
  return self;
}
