import { html } from "lit/html.js";
import type { Match } from "../../play/match.ts";
import { commands } from "../commands.ts";
import type { Dialog } from "../extensions.ts";
import { ROW_KEYS } from "../keys.ts";
import type { Table } from "../table.ts";

/** The rules, as the options in force make them. */
export const rules = (table: Table, match: Match): Dialog => ({
  title: (words) => words.rules.title,
  body() {
    const words = table.words.rules;
    const { preset, holes, seeds, opening, lastSeed, lap, roundEnd, starter, out, rounds, burn } =
      match.game.rules;
    const later = burn
      ? [words.burn, words.starter[starter], words.out[out], rounds ? words.limit(rounds) : ""]
      : [words.noBurn(rounds)];
    return html`
      <h3 class="preset">${preset}</h3>
      <p>${words.aim(holes, seeds)} ${words.opening[opening]}</p>
      <p>${words.sow}</p>
      <ul>
        <li>${words.home}</li>
        <li>${words.relay}</li>
        <li>${words.stop} ${words.capture} ${words.lastSeed[lastSeed]} ${lap ? words.lap.yes : ""}</li>
      </ul>
      <h3>${words.names.roundEnd}</h3>
      <p>${words.roundEnd[roundEnd]} ${words.total}</p>
      <p>${rounds === 1 ? words.limit(1) : later.join(" ")}</p>`;
  },
});

export const keys = (table: Table, match: Match): Dialog => ({
  title: (words) => words.keys.title,
  body() {
    const { keys: words, controls } = table.words;
    const row = (keys: string) => [...keys.slice(0, match.game.rules.holes)].join(" ");
    const rows = [
      ["← ↑ → ↓", words.arrows],
      [row(ROW_KEYS.S), words.south],
      [row(ROW_KEYS.N), words.north],
      ["s n", words.rows],
      ["c", words.stores],
      ["l", words.last],
      ...commands(table, match).flatMap(({ key, name }) =>
        key && name !== "step" ? [[key, controls[name]]] : [],
      ),
      [".", controls.step],
    ];
    return html`<dl class="keys">${rows.map(([key, what]) => html`<dt><kbd>${key}</kbd></dt><dd>${what}</dd>`)}</dl>`;
  },
});
