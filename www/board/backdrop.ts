import type { Side } from "#wasm";
import { discard, fill, oval, type Pen, sheet, stroke } from "./canvas.ts";
import { Chisel, MERBAU, TEAK } from "./chisel.ts";
import { Lines } from "./hull.ts";
import { carveJunk } from "./junk.ts";
import { bowlOf, bowlOnScreen, type Layout } from "./layout.ts";
import { light } from "./light.ts";
import { weave } from "./mat.ts";

export type Palette = Record<Side | "mat", string>;

/** The carving is baked at no more pixels than this, and enlarged to fit a bigger canvas. */
const MOST_PIXELS = 3.2e6;

/** The plain board that is shown until the bake is done. */
export function paintFlat(pen: Pen, layout: Layout, ratio: number, palette: Palette) {
  const lines = new Lines(layout);
  for (const colour of [palette.mat, "#0c060448"]) {
    pen.fillStyle = colour;
    pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  }
  pen.scale(ratio, ratio);
  pen.transform(...layout.matrix);
  fill(pen, new Path2D(lines.outline((t, side) => lines.gunwale(t, side))), MERBAU[0]);
  fill(pen, new Path2D(lines.outline((t, side) => lines.deck(t, side))), TEAK[0]);
  for (const place of layout.places) {
    const { x, y, rx, ry } = bowlOf(layout, place);
    fill(pen, oval(x, y, rx, ry), "#6a3519");
    stroke(pen, oval(x, y, rx, ry), "#bd7a40", 0.04);
  }
  pen.resetTransform();
}

/** Paints the mat and the lit carving onto `pen`, in steps of a few milliseconds. */
export function* bake(pen: Pen, layout: Layout, ratio: number, palette: Palette) {
  // A coarse screen gets a finer bake, which smooths the carving's edges.
  const wanted = layout.pitch * ratio < 80 ? 2 * ratio : ratio;
  const scale = Math.min(wanted, Math.sqrt(MOST_PIXELS / (layout.width * layout.height)));
  const colour = sheet(layout.width * scale, layout.height * scale, true);
  const form = sheet(layout.width * scale, layout.height * scale, true);
  try {
    form.fillRect(0, 0, form.canvas.width, form.canvas.height);
    for (const each of [colour, form]) {
      each.scale(scale, scale);
      each.transform(...layout.matrix);
    }
    yield* drawn(carveJunk(new Chisel(colour, form), layout, palette), colour, form);
    const bowls = layout.places.map((place) => {
      const { x, y, rx, ry } = bowlOnScreen(layout, place);
      return { x: x * scale, y: y * scale, rx: rx * scale, ry: ry * scale };
    });
    yield* light({ colour, form, bowls, unit: layout.pitch * scale, upright: layout.upright });
    yield* drawn(weave(pen, layout.pitch * ratio, palette.mat), pen);
    const enlarge = ratio / scale;
    pen.drawImage(colour.canvas, 0, 0, colour.canvas.width * enlarge, colour.canvas.height * enlarge);
    yield* drawn([undefined], pen);
  } finally {
    discard(colour);
    discard(form);
  }
}

/** A canvas puts its drawing off until it is read: reading a pixel keeps each step's cost in that step. */
function* drawn(steps: Iterable<unknown>, ...pens: Pen[]) {
  for (const _ of steps) {
    for (const pen of pens) pen.getImageData(0, 0, 1, 1);
    yield;
  }
}
