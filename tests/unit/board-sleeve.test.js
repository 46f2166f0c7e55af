import { expect, test } from "vitest";
import { DirtyRegions } from "../../www/game/board/render/dirty-regions.ts";
import { sleeve } from "../../www/game/board/render/sleeve.ts";

const UNIT = 80;
const SCREEN = { width: 1440, height: 900 };

/** A hand that points right along the upper row, whose holes lie below it. */
const boxOf = (bend, solid) =>
  sleeve({ width: 1600, height: 120 }, [UNIT, 0, 0, UNIT, 1000, 300], bend, solid, 1, SCREEN).box;

test("from her own row a sleeve reaches her edge, and from the other it crosses the board towards her", () => {
  expect(boxOf(1, 1).top).toBeLessThan(0);
  const across = boxOf(-1, 0);
  expect(across.bottom).toBeGreaterThan(300 + 3 * UNIT);
  expect(across.left).toBeGreaterThan(1000 - 3 * UNIT);
});

test("boxes are repainted as one only where that is fewer pixels", () => {
  const painted = (...boxes) => {
    const rects = [];
    const pen = { save() {}, restore() {}, beginPath() {}, clip() {}, rect: (...rect) => rects.push(rect) };
    const dirty = new DirtyRegions();
    for (const [left, top, right, bottom] of boxes) dirty.invalidate({ left, top, right, bottom });
    dirty.paint(pen, [], []);
    return rects;
  };
  expect(painted([0, 0, 10, 2], [0, 0, 2, 10])).toHaveLength(2);
  expect(painted([0, 0, 10, 2], [0, 0, 2, 10], [1, 1, 10, 10])).toEqual([[0, 0, 10, 10]]);
});
