// A board in black lines, in board units, lying as it does on a wide screen. It needs diagram.css.
import { html, nothing, svg } from "lit/html.js";
import type { Place, View } from "#wasm";
import type { Words } from "../../ui/text.ts";
import { bowlOf, layOut } from "../board/model/layout.ts";
import { placeName } from "../element/phrases.ts";
import { isHole, numberOf, sideOf } from "../places.ts";

export type Position = Pick<View, "south" | "north" | "stores" | "mirrored">;

/** How far from the keel the holes' numbers and the arrows stand. */
const NUMBER_ROW = 1.2;
const ARROW_ROW = 1.52;

export function bowls({ south, mirrored }: Position) {
  // So small a box leaves no room for ornament, and the stores are at their shortest.
  const layout = layOut(2, 1, south.length, false);
  return layout.places.map((place) => {
    const bowl = bowlOf(layout, place);
    return { ...bowl, x: mirrored ? -bowl.x : bowl.x, place };
  });
}

/** From the middle to the far edge of a store. */
export const halfLength = (position: Position) => Math.max(...bowls(position).map(({ x, rx }) => x + rx));

function seedsIn({ south, north, stores }: Position, place: Place) {
  const isSouth = sideOf(place) === "S";
  return isHole(place) ? (isSouth ? south : north)[numberOf(place) - 1] : stores[isSouth ? 0 : 1];
}

/** Some browsers will not draw text as small as a board unit, so it is drawn large and scaled down. */
export const label = (text: string, x: number, y: number, size: number, turned = false) =>
  svg`<text transform="translate(${x} ${y}) scale(${(turned ? -size : size) / 20})" .textContent=${text}></text>`;

/** The holes with their numbers, and arrows for the way of sowing. `turned` faces North's numbers to her. */
export function holes(position: Position, turned: boolean) {
  const way = position.mirrored ? 1 : -1;
  const arrow = `M${-way} ${ARROW_ROW}h${2 * way}m${-0.18 * way} -.09l${0.18 * way} .09l${-0.18 * way} .09`;
  const hole = ({ place, x, y, rx, ry }: ReturnType<typeof bowls>[number]) => svg`
    <ellipse cx=${x} cy=${y} rx=${rx} ry=${ry} />
    ${isHole(place) ? label(`${numberOf(place)}`, x, Math.sign(y) * NUMBER_ROW, 0.3, turned && y < 0) : nothing}`;
  return svg`${bowls(position).map(hole)}<path d=${arrow} /><path d=${arrow} transform="rotate(180)" />`;
}

export interface Marks {
  /** The hole to sow. */
  ringed?: Place | undefined;
  /** The answer. */
  shaded?: readonly Place[] | undefined;
  /** Whether an empty place says 0, as for somebody who is to fill a board from it. */
  zeros?: boolean;
}

/** A position, with the number of seeds in each place. */
export function diagram(words: Words, position: Position, { ringed, shaded = [], zeros }: Marks = {}) {
  const half = halfLength(position) + 0.1;
  const places = bowls(position).map((bowl) => ({ ...bowl, seeds: seedsIn(position, bowl.place) ?? null }));
  const spoken = places.map(({ place, seeds }) => {
    const name = `${placeName(words, place)}, ${seeds === null ? words.board.burnt : words.board.seeds(seeds)}`;
    return place === ringed ? `◎ ${name}` : name;
  });
  const contents = ({ place, x, y, rx, ry, seeds }: (typeof places)[number]) => svg`
    ${shaded.includes(place) ? svg`<ellipse class="shaded" cx=${x} cy=${y} rx=${rx} ry=${ry} />` : nothing}
    ${place === ringed ? svg`<circle class="ringed" cx=${x} cy=${y} r=${rx - 0.04} />` : nothing}
    <g class="seeds">${label(seeds === null ? "×" : `${seeds || (zeros ? 0 : "")}`, x, y, 0.5)}</g>
    ${isHole(place) ? nothing : label(words.named(place), x, -Math.sign(x) * (position.mirrored ? -1 : 1) * NUMBER_ROW, 0.3)}`;
  return html`
    <svg class="drawing diagram" viewBox="${-half} -1.7 ${2 * half} 3.4" role="img" aria-label=${spoken.join("; ")}>
      ${holes(position, false)}${places.map(contents)}
    </svg>`;
}
