// The sheet that rises over the board at the end of a match: a headline, one line, and the ways on.
import { html, nothing } from "lit/html.js";
import type { Side } from "#wasm";
import { endingWords } from "#words/ending";
import { button } from "../../../ui/buttons.ts";
import { band } from "../../../ui/ornament.ts";
import { ANIMALS } from "../../seats/who.ts";
import { dareOutcome } from "../dare.ts";
import type { ElementUi } from "../element-ui.ts";
import { openDialog } from "../frame/commands.ts";
import { scoreText, tallyText } from "../names/standing.ts";
import { roundSummary, sideName, verdict } from "../phrases.ts";
import type { Ui } from "../ui.ts";
import { choicesLine } from "./choices.ts";
import type { Ending } from "./ending.ts";

/** What there is to say beyond the last round's totals. */
export function standing(ui: Ui, { game, end, isFirstWin, beaten }: Ending): string {
  const words = endingWords(ui);
  const { result, forfeit, rules, pair, won } = end;
  const [south, north] = won;
  // A newcomer would take it for a mistake that the winner did not win more rounds.
  const onSeeds = result === "S" ? south <= north : result === "N" && north <= south;
  const { dare } = game.notes;
  const [side] = game.people;
  const lines = [
    dare && side && words.dare[dareOutcome(end, side, dare)](dare.join("–")),
    isFirstWin && beaten && ui.settings.options.characters === "on" && words.first(ANIMALS[beaten]),
    onSeeds && rules.burn && !pair && !forfeit && words.carried,
    pair && !forfeit && words.sum(scoreText(ui, (side) => sideName(ui.words, game, side), end.sums)),
    game.people.length === 2 && tallyText(ui, game.notes.names),
  ];
  return lines.filter(Boolean).join(" ");
}

export function resultSheet(ui: ElementUi, ending: Ending, closer: unknown) {
  const { words } = ui;
  const own = endingWords(ui);
  const { game, end, isWon, next } = ending;
  const isHers = isWon && !end.forfeit && game.called(end.result as Side) === "you";
  const line = standing(ui, ending) || (!end.forfeit && roundSummary(words, game)[0]);
  const again = () => ending.playOn();
  const share = () =>
    ui.fetch(
      () => import("../share/share.ts"),
      (part) => part.shareResult(ui, game),
      true,
    );
  const reviews = !ui.games.activity && ui.settings.offers("review");
  const shares = !ui.host.kiosk && !ui.exhibit && ui.settings.shows("menu");
  const choices = game.people[0] && choicesLine(ui, ending.study(), game.called, ui.games.activity?.reopen);
  const quiet = [
    next && button(words.result.again, again, "quiet"),
    reviews && button(words.result.review, () => ui.activities.open("review"), "quiet"),
  ].filter(Boolean);
  return html`
    <div class="sheet result" part="result" ?data-won=${isWon} ?data-celebrating=${ending.celebrating}
      ?data-settled=${ending.isSettled} ?inert=${!!ui.dialog}>
      ${band}
      <h2 .textContent=${isHers ? own.cheer : verdict(words, game)}></h2>
      ${closer}
      ${line ? html`<button type="button" class="totals" @click=${() => openDialog(ui, game, "scores")} .textContent=${line}></button>` : nothing}
      ${
        ui.games.activity
          ? nothing
          : html`<div class="actions">
            ${next ? button(own.next(ANIMALS[next]), () => ending.playOn(next), "primary") : button(words.result.again, again, "primary")}
            ${shares ? button(own.share, share) : nothing}
          </div>`
      }
      ${choices}
      ${quiet.length ? html`<div class="line">${quiet}</div>` : nothing}
    </div>`;
}
