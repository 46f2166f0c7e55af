import type { Pen } from "./canvas.ts";

/** Something to draw, within `rx` and `ry` of a point, in canvas pixels. */
export interface Figure {
  x: number;
  y: number;
  rx: number;
  ry: number;
  /** Differs whenever the figure would look different at the same spot. */
  look: number;
  draw(): void;
}

interface Patch {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const touches = ({ x, y, rx, ry }: Figure, { left, top, right, bottom }: Patch) =>
  x + rx + 1 > left && x - rx - 1 < right && y + ry + 1 > top && y - ry - 1 < bottom;

/** Repaints only where a frame differs from the last: a cheap phone cannot fill its screen 60 times a second. */
export class Retoucher {
  /** The next frame's figures, from back to front, each under a key that it keeps from frame to frame. */
  figures = new Map<unknown, Figure>();
  /** Whether the whole canvas needs painting. */
  stale = true;
  private shown = new Map<unknown, Figure>();

  paint(pen: Pen, background: Pen | undefined) {
    const { figures, shown } = this;
    const patches = this.stale ? [{ left: 0, top: 0, right: 1e5, bottom: 1e5 }] : [];
    figures.forEach((figure, key) => {
      const old = shown.get(key);
      if (old?.x === figure.x && old.y === figure.y && old.look === figure.look) shown.delete(key);
      else cover(patches, figure);
    });
    for (const old of shown.values()) cover(patches, old);
    this.shown = figures;
    this.figures = new Map();
    this.stale = false;
    if (!patches.length) return;
    pen.save();
    pen.beginPath();
    for (const { left, top, right, bottom } of patches) pen.rect(left, top, right - left, bottom - top);
    pen.clip();
    if (background) pen.drawImage(background.canvas, 0, 0);
    for (const figure of figures.values()) if (patches.some((patch) => touches(figure, patch))) figure.draw();
    pen.restore();
  }
}

/** Grows a patch, or adds one, to hold a figure. Edges fall between pixels, so they leave no seam. */
function cover(patches: Patch[], figure: Figure) {
  const { x, y, rx, ry } = figure;
  let patch = patches.find((each) => touches(figure, each));
  if (!patch) {
    patch = { left: Infinity, top: Infinity, right: 0, bottom: 0 };
    patches.push(patch);
  }
  patch.left = Math.min(patch.left, Math.floor(x - rx - 1));
  patch.top = Math.min(patch.top, Math.floor(y - ry - 1));
  patch.right = Math.max(patch.right, Math.ceil(x + rx + 1));
  patch.bottom = Math.max(patch.bottom, Math.ceil(y + ry + 1));
}
