// What is shown for a while: notices beside the board, and the result over it. None blocks play.
import { html, nothing } from "lit/html.js";
import { button, closeButton } from "../../../ui/buttons.ts";
import type { Play } from "../../play/play.ts";
import type { ElementUi } from "../element-ui.ts";
import type { Notice } from "../plugins.ts";
import { endingOf } from "../result/ending.ts";
import { resultSheet } from "../result/sheet.ts";

/** The actions whose results have been closed, by their events. */
const closed = new WeakSet<object>();

/** The finished match whose result is up. */
export function shownEnding(ui: ElementUi) {
  const { current: game, activity } = ui.games;
  return game && (!activity || activity.cards) && !closed.has(game.screen.events) && endingOf(ui, game);
}

export function cards(ui: ElementUi) {
  const ending = shownEnding(ui);
  return html`
    <div class="cards" ?inert=${!!ui.dialog}>
      ${ui.messages.notices.all.map((each) => (ui.messages.notices.isIn(ui.dialog, each) ? nothing : notice(ui, each)))}
    </div>
    ${ending ? resultSheet(ui, ending, closer(ui, ending.game)) : nothing}`;
}

export function notice(ui: ElementUi, notice: Notice) {
  const { words } = ui;
  const { command } = notice;
  const dismiss = () => ui.messages.notices.remove((each) => each === notice);
  const run = () => {
    dismiss();
    command?.run();
  };
  return html`
    <div class="card notice" part="notice">
      <p><span .textContent=${notice.text(words)}></span> ${command ? button(command.label(words), run) : nothing}</p>
      ${ui.games.own && !notice.lasting ? closeButton(words, dismiss) : nothing}
    </div>`;
}

function closer(ui: ElementUi, game: Play) {
  return closeButton(ui.words, () => {
    closed.add(game.screen.events);
    ui.update();
  });
}
