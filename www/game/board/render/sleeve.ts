// A songket sleeve, from a wrist towards its owner's edge of the mat. Lengths are board units; `x` runs up the arm, `y` towards the holes.
import { fill, type Pen, sheet, stroke } from "./canvas.ts";
import type { Figure } from "./dirty-regions.ts";

/** How far behind the middle of the palm it is joined to the hand's own picture. */
const SEAM = 1.02;
/** How far it and its shadow reach. It widens outward only, away from the counts. */
const INNER = 0.56;
const OUTER = 0.95;
/** Enough for the edge of any mat. */
const LENGTH = 16;
/** Over the board it is sheer, and fades away within this length. That cloth lies beyond the end of the other. */
const SHEER = 3.4;
/** Cloth needs no more pixels to a unit than this. */
const FINEST = 80;
/** A bend is this many straight pieces, each so long, and turns by so many radians in all. */
const PIECES = 4;
const PIECE = 0.25;
const OUTWARD = 0.9;
/** Straight across, which leaves the fewest pixels and seeds to repaint. */
const INWARD = Math.PI / 2;

export function blankSleeve(unit: number) {
  const scale = Math.min(unit, FINEST);
  return sheet((LENGTH + SHEER) * scale, (INNER + OUTER) * scale);
}

/** Draws out the lit cloth at the seam of `hand`, so that the lamp is the same. `placed` is where that lies, in hundredths. */
export function weave(pen: Pen, hand: HTMLCanvasElement, placed: DOMMatrix) {
  const cut = sheet(1, 200 * INNER);
  cut.setTransform(new DOMMatrix([1, 0, 0, 1, 100 * SEAM, 100 * INNER]).multiply(placed.inverse()));
  cut.drawImage(hand, 0, 0);
  const { width, height } = pen.canvas;
  const scale = height / (INNER + OUTER);
  const widening = (x: number) => (OUTER - INNER) * Math.tanh(x / 2.2);
  pen.canvas.width = width;
  for (let x = 0, step = 2; x < width; x += step, step = x < 5 * scale ? 2 : width) {
    const top = (OUTER - INNER - widening(x / scale)) * scale;
    pen.drawImage(cut.canvas, x, top, step, height - top);
  }
  pen.setTransform(scale, 0, 0, scale, 0, OUTER * scale);
  pen.globalCompositeOperation = "source-atop";
  // The dye is deep, and the arm leaves the lamp's light.
  const shade = pen.createLinearGradient(0, 0, 6, 0);
  shade.addColorStop(0.02, "#0000");
  shade.addColorStop(0.12, "#1a000060");
  shade.addColorStop(1, "#0c0000b0");
  fill(pen, new Path2D(`M0-1h${LENGTH}v2H0`), shade);
  // A band of bamboo shoots, and then scattered flowers, in gold thread.
  const shoots = [-0.54, -0.36, -0.18, 0, 0.18].map((y) => `M1.02 ${y}l.42 .06-.42 .12`).join("");
  fill(pen, new Path2D(`M.93-.53h.05v.89H.93${shoots}`), "#f3cd72");
  for (let row = 0, x = 1.65; x < LENGTH; row++, x += 0.3) {
    const out = widening(x);
    const across = (share: number) => 0.38 - share * (0.76 + out);
    const flowers = (row % 2 ? [0.32, 0.68] : [0.14, 0.5, 0.86]).map(
      (share) => `M${x - share / 9} ${across(share)}l.08-.055.08 .055-.08 .055z`,
    );
    pen.globalAlpha = 0.3 + 0.9 / x;
    fill(pen, new Path2D(flowers.join("")), "#f3cd72");
    if (row % 4 === 1) stroke(pen, new Path2D(`M${x} .36q.1-.4 .7-.7`), "#1806047a", 0.05);
  }
  pen.globalAlpha = 1;
  pen.globalCompositeOperation = "source-over";
  pen.clearRect(LENGTH, -1, SHEER, 2);
  pen.drawImage(pen.canvas, 0, 0, SHEER * scale, height, LENGTH, -OUTER, SHEER, INNER + OUTER);
  const thinning = pen.createLinearGradient(LENGTH, 0, LENGTH + SHEER, 0);
  thinning.addColorStop(0.26, "#0000");
  thinning.addColorStop(0.4, "#0008");
  thinning.addColorStop(0.75, "#000a");
  thinning.addColorStop(1, "#000");
  pen.globalCompositeOperation = "destination-out";
  fill(pen, new Path2D(`M${LENGTH}-1h${SHEER}v2h-${SHEER}`), thinning);
}

/** How many steps take the whole width of a sleeve off the screen, along one axis. */
const toEdge = (at: number, step: number, across: number, size: number) =>
  (Math.max(1, step > 0 ? size - at : at) + Math.abs(across)) / Math.abs(step);

/**
 * `wrist` takes the hand's own units to pixels. `bend` turns the sleeve towards its owner: at 1 outward from her
 * own row, and at −1 inward from the other, over the board. As `solid` falls to 0 only the sheer cloth is left.
 */
export function sleeve(
  cloth: HTMLCanvasElement,
  wrist: number[],
  bend: number,
  solid: number,
  opacity: number,
  screen: { width: number; height: number },
): Figure {
  const [a, b, c, d, e, f] = wrist as [number, number, number, number, number, number];
  const scale = cloth.width / (LENGTH + SHEER);
  const box = { left: Infinity, top: Infinity, right: 0, bottom: 0 };
  type Placed = Record<"a" | "b" | "c" | "d" | "e" | "f", number>;
  const pieces: [from: number, length: number, alpha: number, placed: Placed][] = [];
  let [x, y] = [e - a * SEAM, f - b * SEAM];
  const count = bend ? PIECES : 1;
  for (let piece = 1; piece <= count; piece++) {
    const angle = (bend * (bend > 0 ? OUTWARD : INWARD) * piece) / count;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const m = {
      a: -a * cos - c * sin,
      b: -b * cos - d * sin,
      c: c * cos - a * sin,
      d: d * cos - b * sin,
      e: x,
      f: y,
    };
    const from = (piece - 1) * PIECE;
    // Each piece runs on under the next, which closes the outside of the bend.
    let length = 1.5 * PIECE;
    if (piece < count) pieces.push([from, length, 1, m]);
    else {
      const edge = Math.min(
        LENGTH - 1,
        toEdge(x, m.a, m.c, screen.width),
        toEdge(y, m.b, m.d, screen.height),
      );
      length = solid ? edge : Math.min(edge, SHEER - from);
      if (solid) pieces.push([from, length, solid, m]);
      if (solid < 1) pieces.push([LENGTH + from, Math.min(edge, SHEER - from), 1, m]);
    }
    for (const along of [0, length])
      for (const across of [-OUTER, INNER]) {
        const [px, py] = [
          Math.floor(x + m.a * along + m.c * across),
          Math.floor(y + m.b * along + m.d * across),
        ];
        box.left = Math.min(box.left, px - 1);
        box.top = Math.min(box.top, py - 1);
        box.right = Math.max(box.right, px + 2);
        box.bottom = Math.max(box.bottom, py + 2);
      }
    x += m.a * PIECE;
    y += m.b * PIECE;
  }
  return {
    box,
    draw(pen) {
      pen.save();
      for (const [from, length, alpha, m] of pieces) {
        pen.globalAlpha = alpha * opacity;
        pen.setTransform(m.a, m.b, m.c, m.d, m.e, m.f);
        pen.drawImage(cloth, from * scale, 0, length * scale, cloth.height, 0, -OUTER, length, INNER + OUTER);
      }
      pen.restore();
    },
  };
}
