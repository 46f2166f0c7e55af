// How to set out a wooden board for a round's fair pair.
import { guard } from "lit/directives/guard.js";
import { html } from "lit/html.js";
import type { RoundView } from "#tournament-wasm";
import { gameWords } from "#words/game";
import { menusWords } from "#words/menus";
import { tournamentWords } from "#words/tournament";
import { diagram } from "../../../game/diagram/diagram.ts";
import { viewOf } from "../../../game/view-of.ts";
import { isOver, type Reader } from "./round.ts";

function figure(reader: Reader, record: string, heading: string) {
  const { start } = tournamentWords(reader);
  const position = viewOf(record);
  return html`
    <figure class="fair-start">
      ${diagram(gameWords(reader), position, { zeros: true })}
      <figcaption>
        <p><b .textContent=${heading}></b> · <span class="preset" translate="no" .textContent=${position.rules.preset}></span></p>
        <p .textContent=${start.first}></p>
        <p .textContent=${start.second}></p>
      </figcaption>
    </figure>`;
}

/** The starts that tables are still playing: the round's own, and those of a knock-out's replays. Once it is over, its own. */
export function startsView(reader: Reader, { starts, games }: RoundView) {
  const words = tournamentWords(reader);
  const open = games.filter((game) => !isOver(game));
  return starts.flatMap((record, draws) => {
    const tables = open.filter((game) => (game.draws ?? 0) === draws).map(({ table }) => words.table(table));
    if (!tables.length && (draws || open.length)) return [];
    const heading = draws ? words.start.replay(tables.join(" · ")) : menusWords(reader).newGame.starts.pair;
    return [guard([words, record, heading], () => figure(reader, record, heading))];
  });
}
