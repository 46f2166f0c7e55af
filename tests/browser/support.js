import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";

export { expect };

/** A test that also fails on an uncaught error in its page. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export const game = (page) => page.locator("congkak-game");
export const hole = (page, name) => page.locator(`[data-hole="${name}"], [data-store="${name}"]`);
export const status = (page) => page.locator('[part="status"]');
export const notice = (page) => page.locator('[part="notice"]');
export const result = (page) => page.locator('[part="result"]');
export const control = (page, name) => page.locator(`[data-control="${name}"]`);
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const record = (page) => game(page).evaluate((element) => element.record);
export const state = (page) => game(page).evaluate((element) => element.state);

/**
 * Returns a way to ask whether any script that the page has requested since matches a pattern. They are read
 * from the build, because the browser may never give the body of a response that was cut short.
 */
export function watchScripts(page) {
  const files = [];
  page.on("request", (request) => files.push(...(request.url().match(/[\w-]+\.js$/) ?? [])));
  return (pattern) => files.some((file) => pattern.test(readFileSync(`dist/${file}`, "utf8")));
}

/** Opens the app with these URL parameters, and waits for its board. */
export async function open(page, parameters = {}, fragment = "") {
  await page.goto(`/?${new URLSearchParams(parameters)}${fragment}`);
  await hole(page, "S1").waitFor({ state: "attached" });
}

/** Presses buttons by name, one after another. */
export async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

// The ways to the menu, a new game and the next one. Specs go by these, so that a new design is met here alone.

/** At a table for two, the near player's tools come last. */
const useTool = (page, name) => control(page, name).last().click();

export const openMenu = (page) => useTool(page, "menu");

/** What stands behind each of the menu's doors, and at the foot of Settings. */
const BEHIND = {
  '[data-door="learn"]': /How to play|Lessons|drills|story|About this|Kisah/,
  '[data-door="games"]': /My progress|Saved games|far away|Review|Analysis|Share|Resign/,
  ".last button >> nth=0": /Keys|Your data/,
};

/** Opens the menu, and the door that an item is behind. Returns the item. A live game's menu has no doors. */
export async function findInMenu(page, item) {
  const dialog = page.getByRole("dialog");
  await openMenu(page);
  await dialog.waitFor();
  const [door] = Object.entries(BEHIND).find(([, items]) => items.test(item)) ?? [];
  if (door && (await dialog.locator(".doors").count())) await dialog.locator(door).click();
  return item === "Voyage" ? dialog.locator('[data-door="voyage"]') : button(dialog, item);
}

/** Opens an item of the menu, and then presses any further buttons. */
export async function fromMenu(page, item, ...names) {
  await (await findInMenu(page, item)).click();
  await press(page, ...names);
}

/** Touches tiles of the open sheet, by how their names begin. */
export async function pick(page, ...names) {
  for (const name of names) await page.getByRole("radio", { name: new RegExp(`^${name}`, "i") }).check();
}

/** Goes from the Play sheet's questions to the rules, length and size. */
export const changeRules = (page) => page.locator(".gist button").click();

/** Opens the choices for a new game. */
export const openNewGame = (page) => useTool(page, "new");

/** Starts the game that the open dialog describes. */
export const startGame = (page) => page.locator("dialog .primary").click();

/** Starts a new game on the same terms. */
export async function newGame(page) {
  await openNewGame(page);
  await startGame(page);
}

/** Goes on from the result to the next match. */
export const playAgain = (page) => press(page, "Play again");

/** Opens the chart and the highlights from the result, and waits until they are worked out. */
export async function openReport(page) {
  await result(page).locator(".totals").click();
  await page.locator(".report[data-settled]").waitFor();
}

/** Hurries an installed clock until a kiosk asks whether its server is there, and waits for the reload. */
export async function untilKioskReloads(page) {
  const loaded = page.waitForEvent("load");
  let asked = false;
  page.on("request", (request) => (asked ||= request.url() === page.url()));
  // The reload may cut a step short.
  const step = () =>
    asked ||
    page.clock.fastForward(15_000).then(
      () => asked,
      () => asked,
    );
  await expect.poll(step, { intervals: [100] }).toBe(true);
  await loaded;
}

/** Waits until a person may choose or the match is over, and the board shows the game's state. */
export async function settled(page) {
  const agrees = ({ state, shadowRoot }) => {
    if (!state) return false;
    const shown = [...shadowRoot.querySelectorAll('[part="count"]')].map((each) => each.textContent);
    const wanted = [...state.south, state.stores[0], ...state.north, state.stores[1]];
    const waiting = shadowRoot.querySelector('[data-legal], [part="result"]');
    return `${shown}` === `${wanted.map((seeds) => seeds ?? "×")}` && !!waiting;
  };
  await expect.poll(() => game(page).evaluate(agrees), { intervals: [20, 50, 100] }).toBe(true);
}

/** Clicks legal holes until `done(state)`; by default, to the end of the match. Returns the last state. */
export async function playOn(page, done = ({ result }) => result) {
  const legal = page.locator("[data-legal]");
  for (let turn = 0; ; turn++) {
    await legal.or(result(page)).first().waitFor();
    const now = await state(page);
    if (done(now)) return now;
    const { x, y, width, height } = await legal.nth(turn % (await legal.count())).boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
  }
}
