// What the toolbar and the keys can do.
import type { Match } from "../play/match.ts";
import { menu } from "./dialogs/menu.ts";
import { newGame } from "./dialogs/new-game.ts";
import { languages } from "./dialogs/settings.ts";
import type { Icon } from "./icons.ts";
import type { Control } from "./options.ts";
import { prompt } from "./phrases.ts";
import type { Table } from "./table.ts";

export interface Tool {
  control: Control;
  name: Exclude<Icon, "mute" | "close">;
  icon?: Icon;
  key?: string;
  enabled: boolean;
  pressed?: boolean;
  run(): void;
}

export function commands(table: Table, match: Match): Tool[] {
  const { paused, options } = table;
  const { playing, state } = match.screen;
  const sound = options.sound === "on";
  const tool = (control: Control, name: Tool["name"], run: () => void, more?: Partial<Tool>): Tool => ({
    control,
    name,
    run,
    enabled: true,
    ...more,
  });
  const hint = async () => {
    table.aside = undefined;
    await match.advise();
    if (typeof match.hint === "object") table.narrator.say(prompt(table.words, match, false));
  };
  const travel = (way: "undo" | "redo") => {
    table.pause(false);
    table.narrator.say(table.words.speech[way === "undo" ? "undone" : "redone"]);
    match[way]();
  };
  const tools = [
    tool("new", "new", () => table.showDialog(newGame(table, match))),
    tool("undo", "undo", () => travel("undo"), { key: "z", enabled: match.canUndo }),
    tool("undo", "redo", () => travel("redo"), { key: "x", enabled: match.canRedo }),
    paused
      ? tool("pause", "step", () => table.frame.board?.step(), { key: ".", enabled: playing })
      : tool("hint", "hint", hint, { key: "h", enabled: !playing && match.legal.length > 0 }),
    tool("pause", paused ? "resume" : "pause", () => table.pause(!paused), {
      key: "k",
      enabled: paused || !state.result,
    }),
    tool("skip", "skip", () => match.skip(), { key: "j", enabled: match.canSkip }),
    tool("sound", "sound", () => table.set({ sound: sound ? "off" : "on" }), {
      key: "m",
      icon: sound ? "sound" : "mute",
      pressed: sound,
    }),
    tool("language", "language", () => table.showDialog(languages(table))),
    tool("menu", "menu", () => table.showDialog(menu(table, match))),
  ];
  return tools.filter(({ control }) => table.shows(control));
}
