import { fill, oval, type Pen } from "./canvas.ts";
import { bowlOf, type Layout } from "./layout.ts";

export interface Palette {
  S: string;
  N: string;
  mat: string;
}

/** Paints the board a little at a time. It yields true when there is something new to see. */
export function* backdrop(pen: Pen, layout: Layout, ratio: number, palette: Palette) {
  pen.fillStyle = palette.mat;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.scale(ratio, ratio);
  pen.transform(...layout.matrix);
  fill(pen, oval(0, 0, layout.reach.stern, 1.9), "#8a4a26");
  for (const place of layout.places) {
    const { x, y, rx, ry } = bowlOf(layout, place);
    fill(pen, oval(x, y, rx, ry), "#4a2412");
  }
  yield true;
}
