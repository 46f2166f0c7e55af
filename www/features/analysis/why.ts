// The table of what beats what at a simultaneous choice.
import { html } from "lit/html.js";
import type { Equilibrium, Side, Worth } from "#wasm";
import { analysisWords } from "#words/analysis";
import type { Ui } from "../../game/element/ui.ts";
import { numberOf, other } from "../../game/places.ts";
import type { Dialog } from "../../ui/dialog.ts";
import { numbers, planOf, reasonOf, shareNote, sidesOf, worthNote, worthText } from "./equilibrium.ts";

function table(ui: Ui, found: Equilibrium, side: Side) {
  const words = analysisWords(ui);
  const { holes } = planOf(found, side);
  const replies = planOf(found, other(side)).holes.map(({ hole }) => hole);
  const cell = (worth: Worth) => {
    const { text, tone } = worthNote(worth);
    return html`<td data-tone=${tone}><span role="img" aria-label=${worthText(ui, side, worth)} .textContent=${text}></span></td>`;
  };
  const punishments = replies.flatMap((reply) => {
    const punished = holes.filter(({ punisher }) => punisher === reply).map(({ hole }) => hole);
    return punished.length ? words.punishes(numberOf(reply), numbers(ui, punished)) : [];
  });
  const caption = words.table.caption(side, other(side));
  return html`
    <p .textContent=${reasonOf(ui, found, side)}></p>
    <div class="beats" role="group" tabindex="0" aria-label=${caption}>
      <table>
        <caption class="small" .textContent=${caption}></caption>
        <tr>
          <td></td>
          ${replies.map((reply) => html`<th scope="col" .textContent=${numberOf(reply)}></th>`)}
          <th scope="col" class="sum" .textContent=${words.table.mix}></th>
          <th scope="col" class="sum" .textContent=${words.table.share}></th>
        </tr>
        ${holes.map(
          (each) => html`
            <tr ?data-best=${!!each.share}>
              <th scope="row" .textContent=${numberOf(each.hole)}></th>
              ${[...each.against, each.worth].map(cell)}
              <td .textContent=${shareNote(each).text}></td>
            </tr>`,
        )}
      </table>
    </div>
    <p .textContent=${punishments.join(" ")}></p>`;
}

/** `latest` is asked at each drawing, because the search goes on. */
export function whyDialog(ui: Ui, latest: () => Equilibrium): Dialog {
  const body = () => {
    const { legend, table: words } = analysisWords(ui);
    return html`
      ${sidesOf(latest()).map((side) => table(ui, latest(), side))}
      <p class="small" .textContent=${words.key}></p>
      <p class="small" .textContent=${legend.shares}></p>`;
  };
  return { title: () => analysisWords(ui).table.title, body };
}
