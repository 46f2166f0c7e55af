import { expect, hole, open } from "./support.js";

export const count = (page, name) => hole(page, name).locator('[part="count"]');
export const canvas = (page) => page.locator("congkak-game canvas");
export const carved = (page) =>
  expect(canvas(page)).toHaveAttribute("data-look", "carved", { timeout: 30_000 });

/** Opens a game between two people. */
export const openBoard = (page, parameters) => open(page, { south: "human", north: "human", ...parameters });

export async function centre(page, name) {
  const { x, y, width, height } = await hole(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real touches, several at a time. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  const down = new Map();
  const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  return {
    async put(id, point) {
      const type = down.has(id) ? "touchMove" : "touchStart";
      down.set(id, { id, ...point });
      await send(type, [...down.values()]);
    },
    async lift(id) {
      await send("touchEnd", [down.get(id)]);
      down.delete(id);
    },
  };
}
