// The controls and phrases that a review and a replay share.
import { live } from "lit/directives/live.js";
import { html } from "lit/html.js";
import type { Move, Side } from "#wasm";
import { learnWords } from "#words/learn";
import { picture, tool } from "../../game/activity/panel.ts";
import type { Ui } from "../../game/element/ui.ts";
import { numberOf, sideOf } from "../../game/places.ts";
import type { Called } from "../../game/seats/who.ts";
import type { Stepper } from "./stepper.ts";

export type Naming = (side: Side) => Called;

/** For a record whose players are not known. */
export const unnamed: Naming = (side) => (side === "S" ? "one" : "two");

export function moveName(ui: Ui, { holes, forfeit }: Move, who: Naming): string {
  if (forfeit) return ui.words.result[forfeit.cause](who(forfeit.side)).replace(/[.。]$/, "");
  const { choice } = learnWords(ui).review;
  return holes.map((hole) => choice(who(sideOf(hole)), numberOf(hole))).join(ui.words.marks.semicolon);
}

/** What is on the board: the latest move, or the start of a round. */
export function whereabouts(ui: Ui, { move, index, round }: Stepper, who: Naming): string {
  return move
    ? `${index}. ${moveName(ui, move, who)}${ui.words.marks.stop}`
    : learnWords(ui).review.start(round.number);
}

/** A `tool` that has its word under its icon. */
export const wordedTool: typeof tool = (name, label, run, enabled = true) => html`
  <button type="button" class="tool worded" part="control" data-tool=${name} aria-disabled=${!enabled}
    @click=${() => enabled && run()}>${picture(name)}<span .textContent=${label}></span></button>`;

export function stepButtons(ui: Ui, stepper: Stepper, step = tool) {
  const { review } = learnWords(ui);
  const { atStart, atEnd, running, reviewed } = stepper;
  const toggle = () => (running ? stepper.pause() : stepper.play());
  return [
    step("first", review.first, () => stepper.goTo(0, reviewed.first), !atStart),
    step("back", review.back, () => stepper.back(), !atStart),
    step(
      running ? "pause" : "play",
      running ? ui.words.controls.pause : review.play,
      toggle,
      !(atStart && atEnd),
    ),
    step("forward", review.forward, () => stepper.forward(), !atEnd),
    step("last", review.last, () => stepper.goTo(Infinity, reviewed.last), !atEnd),
  ];
}

export const slider = (ui: Ui, stepper: Stepper, who: Naming) => html`
  <input type="range" class="scrubber" min="0" max=${stepper.round.moves.length} .value=${live(`${stepper.index}`)}
    aria-label=${learnWords(ui).review.position} aria-valuetext=${whereabouts(ui, stepper, who)}
    @input=${({ target }: Event) => stepper.goTo((target as HTMLInputElement).valueAsNumber)}>`;
