// A live board as a small picture. Hundreds may be on the page, so each is plain markup, drawn only when it changes.
import { guard } from "lit/directives/guard.js";
import { html, nothing } from "lit/html.js";
import type { Side } from "#wasm";
import { menusWords } from "#words/menus";
import { onlineWords } from "#words/online";
import { onlineDeskWords } from "#words/online-desk";
import { shown } from "../../../game/element/names/names.ts";
import { SIDES } from "../../../game/places.ts";
import type { Reader, Table } from "../views/round.ts";
import type { LiveBoard } from "./views.ts";

function drawn({ state, turn }: LiveBoard) {
  const hole = (seeds: number | null) =>
    html`<span ?data-burnt=${seeds === null} .textContent=${`${seeds || ""}`}></span>`;
  const row = (side: Side, holes: (number | null)[], store: number) => html`
    <span class="holes" data-side=${side} ?data-turn=${turn.includes(side)}>${holes.map(hole)}</span>
    <b data-side=${side} .textContent=${`${store}`}></b>`;
  return html`
    <span class="small-board" dir="ltr">
      ${row("N", state.north, state.stores[1])}${row("S", [...state.south].reverse(), state.stores[0])}
    </span>`;
}

/** The picture, with who is not connected under it, and the same in words. */
export function boardPicture(reader: Reader, game: Table, board: LiveBoard, isPair: boolean) {
  const words = onlineWords(reader);
  const name = (side: Side) => shown(side === "S" ? game.south : game.north);
  const away = SIDES.filter((side) => !board.here.includes(side)).map((side) => words.away(name(side)));
  const [south, north] = board.state.stores;
  const seeds = onlineDeskWords(reader).seeds(`${name("S")} ${south}`, `${name("N")} ${north}`);
  const turn =
    board.turn.length > 1 ? [words.bothChoosing] : board.turn.map((side) => words.waitingFor(name(side)));
  const half = isPair
    ? [`${menusWords(reader).newGame.starts.pair} ${Math.min(board.state.rounds.length + 1, 2)}/2`]
    : [];
  const [southSum = 0, northSum = 0] = board.score;
  const sums = half.map((text) => `${text}: ${name("S")} ${southSum}, ${name("N")} ${northSum}.`);
  return {
    totals: isPair ? ([southSum, northSum] as [number, number]) : undefined,
    view: html`
      ${half.map((text) => html`<span class="remark unprinted" .textContent=${text}></span>`)}
      ${guard([board], () => drawn(board))}
      ${away.length ? html`<span class="absence wrong unprinted" .textContent=${away.join(" ")}></span>` : nothing}`,
    text: [...sums, seeds, ...turn, ...away].join(" "),
  };
}
