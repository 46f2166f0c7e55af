import { html, nothing } from "lit/html.js";
import type { Activity } from "../../element/extensions.ts";
import { icon } from "../../element/icons.ts";
import { roundSummary, verdict } from "../../element/phrases.ts";
import type { Table } from "../../element/table.ts";
import type { Match } from "../../play/match.ts";
import { Film } from "./film.ts";
import { Projector } from "./projector.ts";
import { type Naming, slider, transport, whereabouts } from "./transport.ts";

const bySide: Naming = (side) => side;

function mute(table: Table) {
  const on = table.options.sound === "on";
  const { sound } = table.words.controls;
  return html`
    <button type="button" class="tool mute" part="control" aria-label=${sound} title=${sound} aria-pressed=${on}
      @click=${() => table.set({ sound: on ? "off" : "on" })}>${icon(on ? "sound" : "mute")}</button>`;
}

/** A record to watch. Nothing can be played, and nothing moves until it is asked to. */
export function replay(table: Table, match: Match, record: string): Activity {
  const projector = new Projector(table, match, new Film(record), () => table.narrator.say(status()));
  function status() {
    const { words } = table;
    const { playing, state } = match.screen;
    const ended = !playing && projector.round.stills[projector.index]?.ended;
    if (!playing && state.result) return verdict(words, match);
    return (ended && roundSummary(words, match)[0]) || whereabouts(table, projector, bySide);
  }
  return {
    status,
    press: () => true,
    close: () => projector.stop(),
    panel: () => html`
      <div class="replay" role="group" aria-label=${table.words.controls.label}>
        <div class="buttons">${transport(table, projector)}</div>
        ${slider(table, projector, bySide)}
        ${table.shows("sound") ? mute(table) : nothing}
      </div>`,
  };
}
