import { html, nothing } from "lit/html.js";
import type { Side } from "#wasm";
import type { Match } from "../../play/match.ts";
import type { Dialog } from "../extensions.ts";
import { roundsWon, sideName } from "../phrases.ts";
import type { Table } from "../table.ts";

/** The totals of every finished round. */
export const scores = (table: Table, match: Match): Dialog => ({
  title: (words) => words.scores.title,
  body() {
    const { words } = table;
    const { state } = match.screen;
    const name = (side: Side) => sideName(words, match, side);
    if (!state.rounds.length) return html`<p>${words.scores.none}</p>`;
    const headings = [words.scores.roundColumn, name("S"), name("N"), words.scores.ranOutColumn];
    const row = ([south, north]: [number, number], i: number) =>
      html`<tr><th scope="row">${i + 1}</th><td>${south}</td><td>${north}</td><td>${state.ranOut[i]?.map(name).join(", ")}</td></tr>`;
    return html`
      <table>
        <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
        <tbody>${state.rounds.map(row)}</tbody>
      </table>
      ${match.game.rules.burn ? nothing : html`<p>${roundsWon(words, state)}</p>`}`;
  },
});
