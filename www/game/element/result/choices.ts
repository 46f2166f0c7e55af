// How many of each person's choices were best, and the way to try the others again.
import { html } from "lit/html.js";
import type { Side } from "#wasm";
import { endingWords } from "#words/ending";
import type { Called } from "../../seats/who.ts";
import type { Ui } from "../ui.ts";
import type { Study } from "./study.ts";

type Naming = (side: Side) => Called;

/** A line for each of the people who had a choice to make. */
export function bestChoices(ui: Ui, { report, people }: Study, who: Naming) {
  const { choices } = endingWords(ui);
  const line = (side: Side) => {
    const { best, judged, unjudged } = report.accuracy[side === "S" ? 0 : 1];
    const name = people[1] ? `${ui.words.named(who(side))} · ` : "";
    return judged + unjudged && name + (judged ? choices.best(best, judged, unjudged) : choices.none);
  };
  const lines = people.map(line).filter(Boolean).join("\n");
  return lines && report.lead.byRound ? `${choices.lastRounds}\n${lines}` : lines;
}

/**
 * Its room is kept while they are being counted, so that nothing moves under her finger. `back` is the way
 * back from her mistakes in a game that is not her own, which is not left without one.
 */
export function choicesLine(ui: Ui, study: Study, who: Naming, back?: () => void) {
  const { choices } = endingWords(ui);
  const { report, people, record } = study;
  const retry = () =>
    ui.activities.open("review", "mistakes", back && record, back && { side: people[0], back, study });
  // An assignment hides every other way to learn.
  const isOffered = ui.host.task || ui.settings.offers("review");
  const misses = (back || !ui.games.activity) && isOffered && report.misses.length;
  const count = html`<span .textContent=${study.hasFindings ? bestChoices(ui, study, who) : choices.counting}></span>`;
  return html`<div class="choices" data-people=${people.length}>${
    misses
      ? html`<button type="button" @click=${retry}>${count} <b .textContent=${choices.retry(misses)}></b></button>`
      : count
  }</div>`;
}
