import { repeat } from "lit/directives/repeat.js";
import { html, nothing } from "lit/html.js";
import type { Round, Verdict } from "#wasm";
import { learnWords } from "#words/learn";
import { menusWords } from "#words/menus";
import { mistakesWords } from "#words/mistakes";
import type { Ui } from "../../game/element/ui.ts";
import { button } from "../../ui/buttons.ts";
import { select } from "../../ui/fields.ts";
import { moveName, type Naming } from "./controls.ts";
import type { Judging } from "./judging.ts";
import { legend } from "./plot.ts";
import type { ReviewedGame } from "./reviewed-game.ts";

export function verdictText(ui: Ui, { winner, proved, margin }: Verdict, who: Naming): string {
  const { review } = learnWords(ui);
  if (winner === "draw") return proved ? review.provedDraw : review.guessDraw;
  return proved ? review.proved(who(winner)) : review.guess(who(winner), Math.abs(margin));
}

export interface Listing {
  reviewed: ReviewedGame;
  round: Round;
  index: number;
  judging: Judging;
  who: Naming;
  choose(index: number): void;
  chooseRound(number: number): void;
  retry(): void;
}

/** The rounds near the one in view, and fewer and fewer further off, so that a long match has a short list. */
function roundsOffered({ first, last }: ReviewedGame, current: number): number[] {
  const numbers = new Set([first, last]);
  for (let step = 1; step <= last; step *= 10) {
    for (let i = -10; i <= 10; i++) numbers.add((Math.floor(current / step) + i) * step);
  }
  return [...numbers].filter((number) => number >= first && number <= last).sort((a, b) => a - b);
}

/** A round's turning points, and then all its moves. */
export function moveList(
  ui: Ui,
  { reviewed, round, index, judging, who, choose, chooseRound, retry }: Listing,
) {
  const words = learnWords(ui);
  const { review } = words;
  const verdicts = judging.of(round);
  const entry = (moment: number) => {
    const [move, stores] = [round.moves[moment - 1], round.moments[moment]?.stores];
    const [verdict, mistake] = [verdicts.moments[moment]?.verdict, verdicts.moments[moment]?.mistake];
    const flag =
      mistake &&
      (mistake.proved ? `✗ ${round.forSum ? review.lostMatch : review.mistake}` : `? ${review.doubt}`);
    const told = verdict && verdictText(ui, verdict, who);
    return html`
      <li><button type="button" aria-current=${moment === index} @click=${() => choose(moment)}>
        <span>${moment}. ${move && moveName(ui, move, who)} ${flag ? html`<b>${flag}</b>` : nothing}</span>
        <span dir="ltr">${stores?.join("–")}</span>
        ${told ? html`<i role="img" aria-label=${told} title=${told} data-side=${verdict.winner} ?data-proved=${verdict.proved}></i>` : html`<i hidden></i>`}
      </button></li>`;
  };
  const all = round.moves.map((_, i) => i + 1);
  const turning = all.filter((moment) => verdicts.moments[moment]?.mistake);
  const rounds = roundsOffered(reviewed, round.number).map((number) => [number, number] as const);
  const note = judging.isFinished(round) ? !turning.length && review.noTurning : review.judging;
  return html`
    ${rounds.length > 1 ? select(menusWords(ui).scores.roundColumn, rounds, round.number, chooseRound) : nothing}
    ${reviewed.actions ? html`<div class="actions">${button(mistakesWords(ui).title, retry)}</div>` : nothing}
    <h3>${review.turning}</h3>
    <ul class="moves turning">${repeat(turning, (moment) => moment, entry)}</ul>
    ${note ? html`<p class="small">${note}</p>` : nothing}
    <h3>${review.moves}</h3>
    <ul class="moves all">${all.map(entry)}</ul>
    ${legend(words, (side) => ui.words.named(who(side)))}`;
}
