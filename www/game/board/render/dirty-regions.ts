import type { Pen } from "./canvas.ts";

/** Whole canvas pixels, so that a patch leaves no seam. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Something to draw, which stays inside its box. It may leave out what lies outside the patch. */
export interface Figure {
  box: Box;
  draw(pen: Pen, patch: Box): void;
}

export const boxAround = (x: number, y: number, rx: number, ry: number): Box => ({
  left: Math.floor(x - rx) - 1,
  top: Math.floor(y - ry) - 1,
  right: Math.ceil(x + rx) + 1,
  bottom: Math.ceil(y + ry) + 1,
});

const area = ({ left, top, right, bottom }: Box) => (right - left) * (bottom - top);

const meet = (a: Box, b: Box) => a.right > b.left && a.left < b.right && a.bottom > b.top && a.top < b.bottom;

/** Repaints only where a frame differs from the last: a cheap phone cannot fill its screen 60 times a second. */
export class DirtyRegions {
  #patches: Box[] = [];

  /** Has the next frame paint a box again. */
  invalidate(box: Box) {
    for (const [index, patch] of this.#patches.entries()) {
      const both = {
        left: Math.min(patch.left, box.left),
        top: Math.min(patch.top, box.top),
        right: Math.max(patch.right, box.right),
        bottom: Math.max(patch.bottom, box.bottom),
      };
      // Two that make an L are quicker painted apart, though their overlap is then painted twice.
      if (area(both) > area(patch) + area(box)) continue;
      this.#patches.splice(index, 1);
      this.invalidate(both);
      return;
    }
    this.#patches.push(box);
  }

  /** Paints from back to front. Still figures are painted only where something is invalidated or moving. */
  paint(pen: Pen, still: readonly Figure[], moving: readonly Figure[]) {
    for (const { box } of moving) this.invalidate(box);
    for (const patch of this.#patches) {
      pen.save();
      // One rectangle at a time: a clip of several is a mask, which is slow to paint through.
      pen.beginPath();
      pen.rect(patch.left, patch.top, patch.right - patch.left, patch.bottom - patch.top);
      pen.clip();
      for (const figure of still) if (meet(figure.box, patch)) figure.draw(pen, patch);
      for (const figure of moving) if (meet(figure.box, patch)) figure.draw(pen, patch);
      pen.restore();
    }
    this.#patches = [];
    for (const { box } of moving) this.invalidate(box);
  }
}
