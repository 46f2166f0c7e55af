// Enters or corrects one table's result. One touch on the winner is enough.

import { html, nothing } from "lit/html.js";
import type { Absent, Outcome } from "#tournament-wasm";
import { tournamentWords } from "#words/tournament";
import { wholeNumber } from "../../../lib/typed.ts";
import { button } from "../../../ui/buttons.ts";
import type { Dialog } from "../../../ui/dialog.ts";
import { playerName } from "../../../ui/names.ts";
import type { Page, Text } from "../../../ui/page/page.ts";
import { isOver, type Table } from "./round.ts";

/** An action, but for its round and table. */
export type Entered =
  | { type: "result"; result: Outcome; totals?: [number, number] }
  | { type: "forfeit"; absent: Absent }
  | { type: "clear" };

export interface ResultOptions {
  isKnockOut: boolean;
  isPair: boolean;
  mayClear: boolean;
  /** What totals that look mistyped were expected to add up to. */
  doubt(totals: [number, number]): number | undefined;
  /** Called once the dialog has closed. */
  save(entered: Entered): void;
}

const byTotals = ([south, north]: [number, number]): Outcome =>
  south > north ? "S" : south < north ? "N" : "draw";

export function resultDialog(
  page: Page,
  game: Table,
  { isKnockOut, isPair, mayClear, doubt, save }: ResultOptions,
): Dialog {
  const words = () => tournamentWords(page);
  const typed = [0, 1].map((seat) => `${game.totals?.[seat] ?? ""}`);
  let fault: Text | undefined;
  /** Totals that she has been asked about, and may save as they are. */
  let doubted: Entered | undefined;

  const finish = (entered: Entered) => {
    page.showDialog();
    save(entered);
  };
  const refuse = (why: Text | undefined, entered?: Entered) => {
    [fault, doubted] = [why, entered];
    page.draw();
  };
  /** With no winner chosen, the totals decide. */
  const enter = (chosen?: Outcome) => {
    if (chosen && !typed.join("").trim()) return finish({ type: "result", result: chosen });
    const [south, north] = typed.map(wholeNumber);
    if (south === undefined || north === undefined) return refuse(() => words().badTotals);
    const totals: [number, number] = [south, north];
    const entered = { type: "result", result: byTotals(totals), totals } as const;
    if (chosen && chosen !== entered.result) return refuse(() => words().totalsDisagree);
    const expected = doubt(totals);
    if (expected === undefined) finish(entered);
    else refuse(() => words().oddTotals(south + north, expected), entered);
  };

  const choice = (result: Outcome, label: string) => html`
    <button type="button" class="button" data-result=${result} aria-pressed=${game.result === result && !game.forfeit}
      @click=${() => enter(result)} .textContent=${label}></button>`;
  const total = (name: string, seat: number) => html`
    <label class="field">${playerName(name)}
      <input inputmode="numeric" autocomplete="off" .value=${typed[seat] ?? ""} @input=${({
        target,
      }: Event) => {
        typed[seat] = (target as HTMLInputElement).value;
        refuse(undefined);
      }}>
    </label>`;
  const submit = (event: Event) => {
    event.preventDefault();
    enter();
  };
  const forfeit = (absent: Absent, label: string) => button(label, () => finish({ type: "forfeit", absent }));
  const body = () => html`
    <div class="winners">
      ${choice("S", words().won(game.south))}${choice("N", words().won(game.north))}
      ${choice("draw", words().draw)}
      ${isKnockOut ? html`<p class="note" .textContent=${words().playAgain}></p>` : nothing}
    </div>
    <form @submit=${submit}>
      <fieldset class="totals">
        <legend class="note" .textContent=${isPair ? words().pairTotals : words().totals}></legend>
        ${[game.south, game.north].map(total)}
        <button class="button" .textContent=${words().save}></button>
      </fieldset>
      <p class="wrong" role="alert" .textContent=${fault?.() ?? ""}></p>
      ${doubted ? button(words().saveAnyway, () => doubted && finish(doubted)) : nothing}
    </form>
    <details class="forfeits" ?open=${!!game.forfeit}>
      <summary .textContent=${words().unplayed}></summary>
      <div class="menu">${forfeit("S", words().absent(game.south))}${forfeit("N", words().absent(game.north))}${forfeit("both", words().bothAbsent)}</div>
    </details>
    ${(isOver(game) || game.draws) && mayClear ? button(words().clear, () => finish({ type: "clear" })) : nothing}`;
  return { title: () => words().table(game.table), body };
}
