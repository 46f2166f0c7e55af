// One round's tables: who sits where, and how it ended.
import { guard } from "lit/directives/guard.js";
import { html, nothing } from "lit/html.js";
import { gameWords } from "#words/game";
import { tournamentWords } from "#words/tournament";
import { playerName, pointsView } from "../../../ui/names.ts";
import { isOver, pointsOf, type Reader, type Round, remarksOn, type Table, winnerOf } from "./round.ts";

/** The desk has so many tables in each list. It fills the last row of up to six columns. */
const LIST = 60;

/** A table as one sentence, for a screen reader. */
export function describeTable(reader: Reader, game: Table) {
  const words = tournamentWords(reader);
  const winner = winnerOf(game);
  const result = winner ? words.won(winner) : game.result ? words.draw : !game.forfeit && words.noResult;
  const { comma, stop } = gameWords(reader).marks;
  return `${words.table(game.table)}: ${words.against(game.south, game.north)}${stop} ${[result, game.totals?.join("–"), ...remarksOn(reader, game)].filter(Boolean).join(comma)}`;
}

function seat(reader: Reader, game: Table, side: "S" | "N", totals = game.totals) {
  const points = pointsOf(game)?.[side === "S" ? 0 : 1];
  const total = totals?.[side === "S" ? 0 : 1];
  return html`
    <span class="seat" data-side=${side} ?data-won=${game.result === side}>
      <span class="side" .textContent=${gameWords(reader).named(side)}></span>
      ${playerName(side === "S" ? game.south : game.north)}
      <span class="total" .textContent=${`${total ?? ""}`}></span>
      <span class="points">${points === undefined ? nothing : pointsView(points)}</span>
    </span>`;
}

/** A game's board as it stands, to see and in words, with a pair's totals so far. */
export type Picture = (
  game: Table,
) => { view: unknown; text: string; totals?: [number, number] | undefined } | undefined;

/** With `press`, each table is a button. */
export function tablesView(
  reader: Reader,
  { games, byes }: Round,
  press?: (game: Table) => void,
  picture?: Picture,
) {
  const table = (game: Table, board: ReturnType<Picture>) => {
    const remarks = remarksOn(reader, game).map(
      (text) => html`<span class="remark" .textContent=${text}></span>`,
    );
    const inside = html`<b class="number" .textContent=${`${game.table}`}></b>${seat(reader, game, "S", board?.totals)}${seat(reader, game, "N", board?.totals)}${remarks}${board?.view}`;
    const label =
      describeTable(reader, game) + (board ? `${gameWords(reader).marks.stop} ${board.text}` : "");
    return press
      ? html`<button type="button" class="table" aria-label=${label}>${inside}</button>`
      : html`<div class="table" role="img" aria-label=${label}>${inside}</div>`;
  };
  // A result changes one table of hundreds, so the others are not worded again.
  const item = (game: Table) => {
    const board = picture?.(game);
    const shown = [tournamentWords(reader), JSON.stringify(game), board, !press];
    return html`<li ?data-over=${isOver(game)} @click=${press ? () => press(game) : nothing}>${guard(shown, () => table(game, board))}</li>`;
  };
  const resting = html`
    <p class="byes"><b .textContent=${tournamentWords(reader).byes}></b>${byes.map((name) => html` <span>${playerName(name)}</span>`)}</p>`;
  const size = press ? LIST : games.length || 1;
  const list = (_: unknown, at: number) =>
    html`<ul class="tables">${games.slice(at * size, (at + 1) * size).map(item)}</ul>`;
  return html`${Array.from({ length: Math.ceil(games.length / size) || 1 }, list)}${byes.length ? resting : nothing}`;
}
