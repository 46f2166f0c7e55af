import { html, nothing } from "lit/html.js";
import { button } from "../element/dialogs/fields.ts";
import type { Table } from "../element/table.ts";
import { teachingOf } from "./panel.ts";

/** A dialog's field that shows and copies a link to the app. An embed or a kiosk has none to give. */
export function linkField(table: Table, parameters: Record<string, string>, record?: string) {
  const link = table.shell.link?.(parameters, record);
  let outcome: "copied" | "notCopied" | undefined;
  const copy = async (text: string) => {
    try {
      await navigator.clipboard.writeText(text);
      outcome = "copied";
    } catch {
      table.frame.root.querySelector<HTMLTextAreaElement>("#link")?.select();
      outcome = "notCopied";
    }
    table.update();
  };
  return () => {
    const { share } = table.words;
    if (!link) return nothing;
    return html`
      <label class="field"><span>${teachingOf(table).coach.link}</span><textarea id="link" rows="2" readonly .value=${link}></textarea></label>
      <div class="actions">${button(share.copyLink, () => copy(link))}</div>
      <p class="warning" role="status">${outcome && share[outcome]}</p>`;
  };
}
