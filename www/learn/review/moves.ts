import { repeat } from "lit/directives/repeat.js";
import { html, nothing } from "lit/html.js";
import type { Verdict } from "#wasm";
import { select } from "../../element/dialogs/fields.ts";
import type { Table } from "../../element/table.ts";
import { teachingOf } from "../panel.ts";
import type { Analysis } from "./analysis.ts";
import type { Film, Round } from "./film.ts";
import { legend } from "./plot.ts";
import { moveName, type Naming } from "./transport.ts";

export function verdictText(table: Table, { winner, proved, margin }: Verdict, who: Naming): string {
  const { review } = teachingOf(table);
  if (winner === "draw") return proved ? review.provedDraw : review.guessDraw;
  return proved ? review.proved(who(winner)) : review.guess(who(winner), Math.abs(margin));
}

export interface Listing {
  film: Film;
  round: Round;
  index: number;
  analysis: Analysis;
  who: Naming;
  choose(index: number): void;
  chooseRound(number: number): void;
}

/** A round's turning points, and then all its moves. */
export function moveList(table: Table, { film, round, index, analysis, who, choose, chooseRound }: Listing) {
  const words = teachingOf(table);
  const { review } = words;
  const verdicts = analysis.of(round);
  const entry = (still: number) => {
    const [move, stores] = [round.moves[still - 1], round.stills[still]?.stores];
    const [verdict, mistake] = [verdicts.at(still), verdicts.mistake(still)];
    const flag = mistake && (mistake.proved ? `✗ ${review.mistake}` : `? ${review.doubt}`);
    const told = verdict && verdictText(table, verdict, who);
    return html`
      <li><button type="button" aria-current=${still === index} @click=${() => choose(still)}>
        <span>${still}. ${move && moveName(table, move, who)} ${flag ? html`<b>${flag}</b>` : nothing}</span>
        <span>${stores?.join("–")}</span>
        ${told ? html`<i role="img" aria-label=${told} title=${told} data-side=${verdict.winner} ?data-proved=${verdict.proved}></i>` : html`<i hidden></i>`}
      </button></li>`;
  };
  const all = round.moves.map((_, i) => i + 1);
  const turning = all.filter((still) => verdicts.mistake(still));
  const numbers = Array.from({ length: film.last - film.first + 1 }, (_, i) => film.first + i);
  const rounds = numbers.map((number) => [number, number] as const);
  const note = analysis.isFinished(round) ? !turning.length && review.noTurning : review.judging;
  return html`
    ${rounds.length > 1 ? select(table.words.scores.roundColumn, rounds, round.number, chooseRound) : nothing}
    <h3>${review.turning}</h3>
    <ul class="moves turning">${repeat(turning, (still) => still, entry)}</ul>
    ${note ? html`<p class="small">${note}</p>` : nothing}
    <h3>${review.moves}</h3>
    <ul class="moves all">${all.map(entry)}</ul>
    ${legend(words)}`;
}
