import { html, nothing } from "lit/html.js";
import { analysisWords } from "#words/analysis";
import { learnWords } from "#words/learn";
import { linkField } from "../../game/activity/link.ts";
import { soundSwitch } from "../../game/activity/panel.ts";
import type { Ui } from "../../game/element/ui.ts";
import { button } from "../../ui/buttons.ts";
import type { Dialog } from "../../ui/dialog.ts";
import { note, type Sureness } from "./notes.ts";

const KINDS = ["exact", "proved", "estimate"] as const;

/** A badge like those on the board, for a legend. */
export function sample(kind: Sureness) {
  const sureness = { exact: kind === "exact", proved: kind !== "estimate" };
  const { text, sure } = note({ hole: "S1", verdict: { winner: "S", margin: 4, ...sureness } });
  return html`<b class="sample" data-sure=${sure}>${text}</b>`;
}

/** Playing on from a place, what the badges mean, and the link. */
export function more(ui: Ui, record: string, over: boolean): Dialog {
  const link = linkField(ui, { analysis: "" }, record);
  const playOn = () => {
    ui.loader.play(record);
    ui.activities.leave();
  };
  const body = () => {
    const { legend } = analysisWords(ui);
    return html`
      ${ui.settings.shows("new") && !over ? button(learnWords(ui).review.playOn, playOn, "primary") : nothing}
      ${link()}
      <p .textContent=${legend.about}></p>
      <dl class="keys">${KINDS.map((kind) => html`<dt>${sample(kind)}</dt><dd .textContent=${legend[kind]}></dd>`)}</dl>
      <p class="small" .textContent=${legend.shares}></p>
      ${soundSwitch(ui)}`;
  };
  return { title: () => learnWords(ui).review.more, body };
}
