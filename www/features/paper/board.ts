// A junk to play on with beans: on one sheet, or on two that are cut and joined between two holes.
import { html, nothing, svg } from "lit/html.js";
import type { View } from "#wasm";
import { gameWords } from "#words/game";
import { paperWords } from "#words/paper";
import { bowls, halfLength, holes, label } from "../../game/diagram/diagram.ts";
import { placeName } from "../../game/element/phrases.ts";
import type { Reader } from "../../lib/words/words.ts";

/** The millimetres that the board may take along and across a sheet. */
const LENGTH = 232;
const WIDTH = 168;
/** In board units: half the hull's width, and how far the ends reach beyond the stores. */
const BEAM = 1.9;
const PROW = 0.75;
const STERN = 0.35;

/** The hull and its carved band, with a painted eye on each bow. `end` is the far edge of a store. */
function hull(end: number) {
  const side = (beam: number, prow: number, stern: number) =>
    `M${-end - prow} 0C${-end - prow / 2} ${0.9 * beam} ${1 - end} ${beam} ${2 - end} ${beam}` +
    `H${end - 1.5}Q${end} ${beam} ${end + stern} ${0.72 * beam}V0`;
  const teeth = Math.floor((2 * end - 3.5) / 0.24);
  const half = svg`
    <path class="hull" d=${side(BEAM, PROW, STERN)} />
    <path d=${side(BEAM - 0.18, PROW - 0.3, STERN - 0.16)} />
    <path d="M${2 - end} ${BEAM}${"l.12 -.18l.12 .18".repeat(teeth)}" />
    <g transform="translate(${-end - 0.17} .42) rotate(66)">
      <path d="M-.22 0Q0 -.2 .22 0Q0 .2 -.22 0" /><circle class="pupil" r=".06" />
    </g>`;
  return svg`${half}<g transform="scale(1 -1)">${half}</g>`;
}

/** Where each sheet's share of the board starts and ends, and the millimetres to a board unit. */
export function cut(view: View, sheets: number) {
  const end = halfLength(view) + 0.05;
  const [prow, stern] = [-end - PROW, end + STERN];
  const join = view.rules.holes % 2 ? -0.5 : 0;
  const shares = sheets > 1 ? [[prow, join] as const, [join, stern] as const] : [[prow, stern] as const];
  const longest = Math.max(...shares.map(([from, to]) => to - from));
  const unit = Math.min(LENGTH / longest, WIDTH / (2 * BEAM + 0.1));
  return { shares, unit, holeWidth: Math.round(2 * (bowls(view)[0]?.rx ?? 0) * unit) };
}

/** The board stands upright on each sheet, so that no printer need be told to turn the paper. */
export function boardLeaves(reader: Reader, view: View, sheets: number) {
  const [words, game] = [paperWords(reader), gameWords(reader)];
  const { shares, unit } = cut(view, sheets);
  const { holes: inRow, seeds } = view.rules;
  const names = bowls(view)
    .filter(({ y }) => !y)
    .map(({ place, x }) =>
      label(placeName(game, place), x * 0.98, place === "S" ? 1.2 : -1.2, 0.15, place === "N"),
    );
  return shares.map(([from, to], index) => {
    const [long, wide] = [to - from, WIDTH / unit];
    const join = index ? from : to;
    return html`
      <p class="small">
        <b .textContent=${game.title}></b>
        <span .textContent=${index ? words.join : words.beans(2 * inRow * seeds, seeds)}></span>
      </p>
      <svg class="drawing playing" viewBox="${-wide / 2} ${from} ${wide} ${long}" role="img" aria-label=${game.board.label}
        .style=${`--wide: ${WIDTH}; --long: ${long * unit}`}>
        <g transform="rotate(90)">
          ${hull(halfLength(view))}${holes(view, true)}${names}
          ${sheets > 1 ? svg`<path class="join" d="M${join} ${-wide / 2}v${wide}" />` : nothing}
        </g>
      </svg>`;
  });
}
