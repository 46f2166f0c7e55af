// What the Play sheet, the menu and the sheets behind it share.
import { html, nothing } from "lit/html.js";
import { menusWords } from "#words/menus";
import { button } from "../../../ui/buttons.ts";
import type { Dialog } from "../../../ui/dialog.ts";
import { type Icon, icon } from "../../../ui/icons.ts";
import type { Command, MenuEntry } from "../plugins.ts";
import type { Ui } from "../ui.ts";
import styles from "./sheets.css";

export const useSheetStyles = (ui: Ui) => ui.dom.adopt(styles);

export const opening = (ui: Ui, dialog: Dialog): Command => ({
  label: dialog.title,
  run: () => ui.showDialog(dialog),
});

/** An icon over its word. A switch says whether it is `pressed`. */
export const toolButton = (picture: Icon, label: string, run: () => void, pressed?: boolean) =>
  html`<button type="button" class="tool worded" aria-pressed=${pressed ?? nothing} @click=${run}>${icon(picture)}<span .textContent=${label}></span></button>`;

export const backButton = (ui: Ui, run: () => void) => toolButton("undo", menusWords(ui).newGame.back, run);

/** `dialog`, with a way back to the one that leads to it. */
export const behind = (ui: Ui, before: Dialog, dialog: Dialog): Dialog => ({
  ...dialog,
  aside: () => backButton(ui, () => ui.showDialog(before)),
});

export const hostEntries = (ui: Ui, place: MenuEntry["place"]) =>
  ui.host.menu?.filter((entry) => entry.place === place) ?? [];

export const rows = (ui: Ui, commands: Command[]) =>
  html`<div class="ways">${commands.map(({ label, run }) => button(label(ui.words), run))}</div>`;
