import { html } from "lit/html.js";
import type { Preset } from "#wasm";
import { menusWords } from "#words/menus";
import { onlineDeskWords } from "#words/online-desk";
import { entries, select } from "../../../ui/fields.ts";
import type { Reader } from "./round.ts";

/** The choice of a preset, with what the chosen one is. */
export function rulesField(reader: Reader, preset: Preset, choose: (preset: Preset) => void) {
  const { presets } = menusWords(reader).newGame;
  const names = entries(presets).map(([name]) => [name, name] as const);
  return html`
    <div class="presets">
      ${select(onlineDeskWords(reader).rules, names, preset, choose)}
      <p class="note" .textContent=${presets[preset]}></p>
    </div>`;
}
