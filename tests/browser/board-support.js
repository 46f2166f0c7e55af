import { expect } from "@playwright/test";

export const hole = (page, name) => page.locator(`[data-hole="${name}"], [data-store="${name}"]`);
export const count = (page, name) => hole(page, name).locator('[part="count"]');
export const canvas = (page) => page.locator("congkak-game canvas");
export const record = (page) => page.locator("congkak-game").evaluate((game) => game.record);
export const carved = (page) =>
  expect(canvas(page)).toHaveAttribute("data-look", "carved", { timeout: 30_000 });

/** Opens a game between two people. */
export async function openBoard(page, parameters = {}) {
  await page.goto(`/?${new URLSearchParams({ south: "human", north: "human", ...parameters })}`);
  await hole(page, "S1").waitFor();
}

export async function centre(page, name) {
  const { x, y, width, height } = await hole(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Waits until somebody may choose and the counts on the board are those of the game's state. */
export async function settled(page) {
  const agrees = (game) => {
    const { south, north, stores } = game.state;
    const shown = [...game.shadowRoot.querySelectorAll('[part="count"]')].map((each) => each.textContent);
    const wanted = [...south, stores[0], ...north, stores[1]].map((seeds) => seeds ?? "×");
    return `${shown}` === `${wanted}` && !!game.shadowRoot.querySelector("[data-legal]");
  };
  await expect.poll(() => page.locator("congkak-game").evaluate(agrees), { timeout: 20_000 }).toBe(true);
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
