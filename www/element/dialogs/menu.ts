import { html } from "lit/html.js";
import type { Match } from "../../play/match.ts";
import { whoIs } from "../../play/seats.ts";
import type { Command, Dialog } from "../extensions.ts";
import type { Table } from "../table.ts";
import { button } from "./fields.ts";
import { keys, rules } from "./help.ts";
import { languages, settings } from "./settings.ts";
import { share } from "./share.ts";

const LEARN = ["lesson", "puzzle", "review", "story"] as const;

export function menu(table: Table, match: Match): Dialog {
  const { kiosk } = table.shell;
  const opening = (dialog: Dialog): Command => ({ label: dialog.title, run: () => table.showDialog(dialog) });
  const learn = LEARN.map(
    (name): Command => ({ label: (words) => words.menu[name], run: () => table.open(name) }),
  );
  const groups = [
    [opening(rules(table, match)), ...(table.shows("learn") ? learn : [])],
    [
      settings(table),
      ...(table.shows("language") ? [languages(table)] : []),
      ...(kiosk ? [] : [keys(table, match)]),
    ].map(opening),
    [
      ...(kiosk ? [] : [opening(share(table, match))]),
      ...(table.shell.menu ?? []),
      ...(match.people.length && !match.game.state.result ? [opening(resign(table, match))] : []),
    ],
  ];
  const group = (items: Command[]) =>
    html`<div class="menu">${items.map(({ label, run }) => button(label(table.words), run))}</div>`;
  return {
    title: (words) => words.controls.menu,
    body: () => groups.filter(({ length }) => length).map(group),
  };
}

const resign = (table: Table, match: Match): Dialog => ({
  title: (words) => words.resign.title,
  body() {
    const { words } = table;
    const close = () => table.showDialog(undefined);
    const buttons = match.people.map((side) =>
      button(words.resign.confirm(whoIs(match.manner.seats, side)), () => {
        table.pause(false);
        close();
        if (!match.game.state.result) void match.act(`${side}resign`);
      }),
    );
    return html`<p>${words.resign.question}</p><div class="actions">${buttons}${button(words.controls.cancel, close)}</div>`;
  },
});
