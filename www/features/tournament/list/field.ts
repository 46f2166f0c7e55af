// The list as she gives it, and the table that shows how it has been read, where she can overrule any of it.
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { cleanName, longestName, maxPlayers, nameKey, tellApart, tidy } from "#tournament-wasm";
import { deskWords } from "#words/desk";
import { pageWords } from "#words/page";
import { type Sheet, sheetsIn } from "../../../lib/cells.ts";
import { fileButton } from "../../../lib/files.ts";
import { button } from "../../../ui/buttons.ts";
import { checkbox, select } from "../../../ui/fields.ts";
import { firstLetters, playerName } from "../../../ui/names.ts";
import type { Page } from "../../../ui/page/page.ts";
import { type ClassList, type Row, readList } from "./read.ts";

/** The table has so many rows in each body. */
const GROUP = 50;

const few = (lines: { name: string }[]) =>
  lines
    .slice(0, 4)
    .map(({ name }) => firstLetters(name, 40))
    .join(" · ") + (lines.length > 4 ? " …" : "");

function judgeName(given: string) {
  const name = tidy(given);
  return { name, key: nameKey(name), isLong: [...name].length > longestName(), isBad: !cleanName(name) };
}

/** Each row's name is judged once, and not again at every tick. */
const judged = new WeakMap<Row, ReturnType<typeof judgeName>>();

function nameOf(row: Row) {
  const known = judged.get(row) ?? judgeName(row.name);
  judged.set(row, known);
  return known;
}

export function listField(page: Page) {
  const words = () => deskWords(page);
  let text = "";
  let list = readList(text);
  let sheets: Sheet[] = [];
  /** Whether a row is a player, where she has said. */
  const ticks = new Map<number, boolean>();
  let isUnread = false;

  // The list is not stored until it has been paired, and she may have typed it name by name.
  addEventListener("beforeunload", (event) => {
    if (text.trim() && document.querySelector(".set-up textarea")) event.preventDefault();
  });

  function read(given: string) {
    [text, list, isUnread] = [given, readList(given), false];
    ticks.clear();
    page.draw();
  }

  /** A keyboard that pastes gives an event for every line, so the list is read once they have all come. */
  function type({ target }: Event) {
    text = (target as HTMLTextAreaElement).value;
    if (!isUnread) setTimeout(() => isUnread && read(text));
    isUnread = true;
  }

  /** A file that cannot be read leaves the list as it was. */
  async function load(file: File) {
    const found = await sheetsIn(file);
    if (typeof found === "string")
      return page.notify(() => (found === "notLoaded" ? pageWords(page).lost : words().faults[found]));
    sheets = found;
    page.notify();
    // A cover sheet is passed over.
    const lines = found.map(({ text }) => text.split("\n").length);
    read(found[lines.findIndex((count) => 2 * count > Math.max(...lines))]?.text ?? "");
  }

  /** The players as the table now has them, and what is wrong or still in doubt. */
  function found() {
    if (isUnread) read(text);
    const lines = (list?.rows ?? []).map((row, index) => {
      const { name, key, isLong, isBad } = nameOf(row);
      const isPlayer = !!name && (ticks.get(index) ?? row.isPlayer);
      return {
        cells: row.cells,
        index,
        name,
        key,
        isLong,
        isBad,
        isPlayer,
        isOdd: row.isOdd && !ticks.has(index),
      };
    });
    const players = lines.filter(({ isPlayer }) => isPlayer);
    const names = players.map(({ name }) => name);
    const hasTwins = new Set(players.map(({ key }) => key)).size < players.length;
    const apart = hasTwins ? tellApart(names) : names;
    for (const [index, line] of players.entries()) line.name = apart[index] ?? "";
    const { faults, readAs, keptOdd, leftOut } = words();
    const long = players.find(({ isLong }) => isLong)?.name;
    let fault = list ? undefined : faults.tooLong;
    if (names.some((name) => name.includes("\ufffd"))) fault = faults.encoding;
    if (players.some(({ isBad }) => isBad)) fault = faults.badName;
    if (long) fault = faults.longName(firstLetters(long, 30), longestName());
    if (names.length > maxPlayers()) fault = faults.tooMany(maxPlayers());
    const odd = (isPlayer: boolean) => lines.filter((line) => line.isOdd && line.isPlayer === isPlayer);
    const doubts = [
      ...(list?.isUnclear ? [readAs(few(players))] : []),
      ...(odd(true).length ? [keptOdd(few(odd(true)))] : []),
      ...(odd(false).length ? [leftOut(few(odd(false)))] : []),
    ];
    return { lines, names, fault, doubts, hasTwins };
  }
  type Lines = ReturnType<typeof found>["lines"];

  function table({ all, rows, columns, isUnclear }: ClassList, lines: Lines) {
    const shown = all.length > 1 ? all : [];
    const choose = (chosen: number[]) => {
      list = readList(text, chosen);
      page.draw();
    };
    const heading = (at: number, index: number) => {
      const tick = (on: boolean) => choose(on ? [...columns, at] : columns.filter((each) => each !== at));
      return html`<th scope="col">${checkbox(words().column(index + 1), columns.includes(at), tick)}</th>`;
    };
    const row = ({ cells, name, index, isPlayer, isOdd }: Lines[number]) => {
      const tick = () => {
        ticks.set(index, !isPlayer);
        page.draw();
      };
      return html`
        <tr ?data-out=${!isPlayer} ?data-title=${!rows[index]?.isPlayer} ?data-odd=${isOdd}>
          <th scope="row"><label class="check"><input type="checkbox" .checked=${live(isPlayer)} @change=${tick}>${playerName(name)}</label></th>
          ${shown.map((at) => html`<td ?data-name=${columns.includes(at)}>${playerName(firstLetters(cells[at] ?? "", 40))}</td>`)}
        </tr>`;
    };
    // A tick changes one row of hundreds, so the others are neither drawn nor painted again.
    const state = (line: Lines[number]) => [line.name, line.isPlayer, line.isOdd];
    const guarded = (line: Lines[number]) => guard([list, ...state(line)], () => row(line));
    const group = (_: unknown, at: number) => {
      const some = lines.slice(at * GROUP, (at + 1) * GROUP);
      return guard([list, ...some.flatMap(state)], () => html`<tbody>${some.map(guarded)}</tbody>`);
    };
    const part = () => {
      const cells = lines.flatMap(({ cells, isPlayer }) => (isPlayer ? columns.map((at) => cells[at]) : []));
      read(cells.filter(Boolean).join("\n"));
    };
    return html`
      ${shown.length ? html`<p class=${isUnclear ? "wrong" : "note"} .textContent=${isUnclear ? words().whichColumns : words().columns}></p>` : nothing}
      <div class="found" role="group" aria-label=${words().players(lines.filter(({ isPlayer }) => isPlayer).length)} tabindex="0">
        <table>
          ${shown.length ? html`<thead><tr><th scope="col" .textContent=${words().name}></th>${shown.map(heading)}</tr></thead>` : nothing}
          ${Array.from({ length: Math.ceil(lines.length / GROUP) }, group)}
        </table>
      </div>
      ${columns.length > 1 ? html`<div class="actions">${button(words().swap, () => choose([...columns].reverse()))}${button(words().eachCell, part)}</div>` : nothing}`;
  }

  function view({ lines, names, fault, doubts, hasTwins }: ReturnType<typeof found>) {
    const [first] = lines;
    const notes = [
      words().untick,
      list?.mayHaveHeading && first && !ticks.has(0) ? words().heading(few([first])) : "",
      hasTwins ? words().twins : "",
    ];
    const choices = sheets.map(({ name, text }) => [text, `\u2068${name}\u2069`] as const);
    return html`
      <div class="stack">
        <label class="field"><span .textContent=${words().list}></span>
          <textarea rows="7" dir="auto" spellcheck="false" autocapitalize="words" placeholder=${"Aina\nBala\nChen"}
            .value=${live(text.replace(/\r\n?/g, "\n"))} @input=${type}></textarea>
        </label>
        <div class="actions">${fileButton(words().loadList, (file) => void load(file))}</div>
        ${sheets.length > 1 ? select(words().sheet(sheets.length), choices, text, read) : nothing}
      </div>
      <div class="stack preview">
        <div role="status">
          ${first ? html`<h3 .textContent=${words().players(names.length)}></h3><p class="note" .textContent=${notes.join(" ")}></p>` : nothing}
          ${(fault ? [fault] : doubts.slice(Number(!!list?.isUnclear))).map((each) => html`<p class="wrong" .textContent=${each}></p>`)}
        </div>
        ${list && first ? table(list, lines) : nothing}
      </div>`;
  }

  function clear() {
    sheets = [];
    read("");
  }

  return { found, view, clear };
}
