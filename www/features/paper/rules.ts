// The rules on one page, with pictures of the start and of a capture that the core has played.
import { html } from "lit/html.js";
import { Game, type Hole, setupRecord, type View } from "#wasm";
import { gameWords } from "#words/game";
import { menusWords } from "#words/menus";
import { paperWords } from "#words/paper";
import { diagram } from "../../game/diagram/diagram.ts";
import { rulesText } from "../../game/element/dialogs/help.ts";
import { viewOf } from "../../game/element/dialogs/new-game/choices.ts";
import type { Reader } from "../../lib/words/words.ts";

/** South's last hole goes round to her empty hole 2. It passes her store, so it captures under any rules. */
export function example({ rules: { holes, seeds }, rulesRecord }: View) {
  const south = Array.from({ length: holes }, (_, i) => (i === holes - 1 ? holes + 3 : (i + 2) % 3));
  const north = Array.from({ length: holes }, (_, i) => 1 + (i % 3));
  const stored = [...south, ...north].reduce((left, count) => left - count, 2 * holes * seeds);
  const stores: [number, number] = [Math.floor(stored / 2), Math.ceil(stored / 2)];
  const record = setupRecord(rulesRecord, { south, north, stores, choose: ["S"] });
  const hole: Hole = `S${holes}`;
  const game = new Game(record);
  const capture = game.act(hole).find((event) => event.type === "capture");
  const after = viewOf(game.record);
  game.free();
  return { before: viewOf(record), after, hole, capture };
}

export function rulesLeaf(reader: Reader, view: View) {
  const [words, menus, game] = [paperWords(reader), menusWords(reader), gameWords(reader)];
  const { preset, holes, seeds } = view.rules;
  const { before, after, hole, capture } = example(view);
  return html`
    <h3><span .textContent=${menus.rules.title}></span> · <span class="preset" .textContent=${preset}></span></h3>
    <p class="small" .textContent=${menus.newGame.presets[preset]}></p>
    <figure class="start">
      ${diagram(game, view)}<figcaption .textContent=${words.beans(2 * holes * seeds, seeds)}></figcaption>
    </figure>
    <div class="rules">${rulesText(reader, view.rules)}</div>
    <div class="example">
      <figure>${diagram(game, before, { ringed: hole })}<figcaption .textContent=${words.before}></figcaption></figure>
      <figure>
        ${diagram(game, after, { shaded: capture && ["S2", capture.hole] })}
        <figcaption .textContent=${words.after(capture?.seeds ?? 0)}></figcaption>
      </figure>
    </div>`;
}
