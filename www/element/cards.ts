// What lies over the board: notices, a round's summary and the result. None of them blocks play.
import { html, nothing } from "lit/html.js";
import type { Match } from "../play/match.ts";
import { button, closeButton } from "./dialogs/fields.ts";
import type { Notice } from "./extensions.ts";
import { roundSummary, verdict } from "./phrases.ts";
import type { Table } from "./table.ts";

/** The actions whose cards have been closed, by their events. */
const closed = new WeakSet<object>();

export function cards(table: Table) {
  const { match, activity } = table;
  const open = match && (!activity || activity.cards) && !closed.has(match.screen.events);
  return html`
    <div class="cards">${table.notices.map((each) => notice(table, each))}${open ? summary(table, match) : nothing}</div>
    ${open ? result(table, match) : nothing}`;
}

function notice(table: Table, notice: Notice) {
  const { words } = table;
  const { command } = notice;
  const run = () => {
    table.dismiss(notice);
    command?.run();
  };
  return html`
    <div class="card notice" part="notice">
      <p>${notice.text(words)} ${command ? button(command.label(words), run) : nothing}</p>
      ${table.main ? closeButton(words, () => table.dismiss(notice)) : nothing}
    </div>`;
}

function closer(table: Table, match: Match) {
  return closeButton(table.words, () => {
    closed.add(match.screen.events);
    table.update();
  });
}

function summary(table: Table, match: Match) {
  const { roundEnded, state } = match.screen;
  if (!roundEnded || state.result) return nothing;
  const [headline, ...details] = roundSummary(table.words, match);
  return html`<div class="card" part="summary"><p><b>${headline}</b> ${details.join(" ")}</p>${closer(table, match)}</div>`;
}

function result(table: Table, match: Match) {
  const { words, activity } = table;
  if (!match.screen.state.result) return nothing;
  const resigned = match.game.record.endsWith("resign");
  const again = () => table.play(match.start);
  return html`
    <div class="card result" part="result">
      <div>
        <h2>${verdict(words, match)}</h2>
        ${resigned ? nothing : html`<p>${roundSummary(words, match).join(" ")}</p>`}
        <div class="actions">
          ${!activity && table.shows("new") ? button(words.result.again, again, "primary") : nothing}
          ${!activity && table.shows("learn") ? button(words.menu.review, () => table.open("review")) : nothing}
        </div>
      </div>
      ${closer(table, match)}
    </div>`;
}
