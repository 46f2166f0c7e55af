// What the panels of the activities in this folder share.
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { learnWords } from "#words/learn";
import { closeButton } from "../../ui/buttons.ts";
import { strokes } from "../../ui/icons.ts";
import { switches } from "../element/dialogs/settings.ts";
import { placeName } from "../element/phrases.ts";
import type { Activity, Stage, Task } from "../element/plugins.ts";
import type { Opening, Ui } from "../element/ui.ts";
import panelStyles from "./panel.css";

export { panelStyles };

const ICONS = {
  list: "M9 6.5h11M9 12h11M9 17.5h11M4.5 6.5h.1M4.5 12h.1M4.5 17.5h.1",
  restart: "M5 4v5h5M5.3 9A7.5 7.5 0 1 1 4.8 14",
  first: "M6 5v14M18 5l-7 7 7 7",
  back: "m15 5-7 7 7 7",
  play: "M7 4.5v15L19 12z",
  pause: "M8.5 5v14M15.5 5v14",
  forward: "m9 5 7 7-7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  more: "M4 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0M11 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0M18 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0",
};

export const picture = (name: keyof typeof ICONS) => strokes(ICONS[name]);

/** A button that is only an icon. When it cannot be used it stays in place and keeps the focus. */
export const tool = (name: keyof typeof ICONS, label: string, run: () => void, enabled = true) => html`
  <button type="button" class="tool" part="control" data-tool=${name} aria-label=${label} title=${label}
    aria-disabled=${!enabled} @click=${() => enabled && run()}>${picture(name)}</button>`;

/** In an assignment, names the task and leads back to the others. */
export const taskButton = ({ place, title, list }: Task, name: string) => html`
  <button type="button" class="tool unit task" part="control" title=${title()} @click=${list}>
    ${picture("list")}<span><small .textContent=${place}></small> <b .textContent=${name}></b></span>
  </button>`;

/** The panel's text. Its box keeps its height, so that the board stays still; enlarged text scrolls in it. */
export const saying = (text: string, note = "") =>
  html`<div class="says" tabindex="0" .scrollTop=${guard([text], () => live(0))}>${note ? html`<p><span .textContent=${text}></span> <small .textContent=${note}></small></p>` : html`<p .textContent=${text}></p>`}</div>`;

/** Speaks a panel's text, and names the places that the board has ringed. */
export function announce(ui: Ui, { game }: Stage, text: string) {
  const places = game.pointer.marked.map((place) => placeName(ui.words, place)).join(ui.words.marks.list);
  ui.messages.say(places ? `${text} ${learnWords(ui).coach.marked(places)}` : text);
}

/** Lends the board to an activity whose panel has these styles, and speaks its first words. */
export function openPanel(ui: Ui, { byPage }: Opening, styles: string, create: (stage: Stage) => Activity) {
  ui.dom.adopt(panelStyles);
  ui.dom.adopt(styles);
  ui.activities.begin((stage) => {
    const activity = create(stage);
    const status = activity.status?.();
    // A page that has only just loaded should not start talking.
    if (status && (!byPage || ui.dom.hasFocus)) announce(ui, stage, status);
    return activity;
  });
}

/** A host that hides the `learn` control shows one part, with no way to any other. */
export const exit = (ui: Ui) =>
  ui.settings.shows("learn") ? closeButton(ui.words, () => ui.activities.leave()) : nothing;

/** The toolbar is away while a part is open, so its dialog offers the sound switch. */
export const soundSwitch = (ui: Ui) => (ui.settings.shows("sound") ? switches(ui, ["sound"]) : nothing);

/** Moves the focus within the game, but never takes it from the host page or from a dialog. */
export function guideFocus(ui: Ui, move: () => void) {
  if (!ui.dom.hasFocus || ui.dialog) return;
  ui.dom.render();
  move();
}
