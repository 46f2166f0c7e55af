import { expectAxeClean, SIZES, useLargeText } from "./access-support.js";
import { button, expect, open, press, record, status, test } from "./support.js";

const LAST_CHOICE = "0,0,0,0,0,0,1/29/1,0,0,0,0,0,0/67/S";
const MENU = ["How to play", "Settings", "Language", "Keys", "Share or load a game", "Saved games", "Resign"];

const spoken = (page) => page.getByRole("log").getByRole("paragraph");
const focused = (page) => page.locator("congkak-game :focus");

/** Visits every screen of a match, and checks each. */
async function tour(page, check) {
  await open(page, { from: LAST_CHOICE, north: "human", speed: "instant", counters: "pebbles" });
  await check("the board, with a notice");
  await press(page, "Close");
  await page.keyboard.press("7");
  await expect(page.locator('[part="summary"]')).toBeVisible();
  await check("a round's summary");
  for (const way of [["Round 2 of 3"], ["New game"], ["Menu"], ...MENU.map((item) => ["Menu", item])]) {
    for (const name of way) await button(page, name).last().click();
    if (way[0] === "New game") await page.getByText("Board size").click();
    await check(way.at(-1));
    await page.keyboard.press("Escape");
    await expect(focused(page)).toHaveAccessibleName(way[0]);
  }
  await press(page, "Menu", "Resign", "North resigns");
  await check("the result");
}

for (const { width, height } of SIZES) {
  test(`axe is clean on every screen at ${width}×${height}`, async ({ page }) => {
    test.slow();
    await page.setViewportSize({ width, height });
    await tour(page, (screen) => expectAxeClean(page, screen));
  });

  test(`axe is clean on the kiosk at ${width}×${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await open(page, { kiosk: "", speed: "0.01" });
    await button(page, "Touch to play").waitFor();
    await expectAxeClean(page, "the attract loop");
    await press(page, "Two players");
    await expectAxeClean(page, "a game face to face");
  });
}

test("at 200% text and in forced colours, nothing is cut off or needs scrolling sideways", async ({
  page,
}) => {
  await useLargeText(page);
  await tour(page, async (screen) => {
    const spilling = await page
      .locator(".bar, .toolbar, .card, dialog[open], .score span, .round")
      .evaluateAll((boxes) =>
        boxes
          .filter(
            (box) =>
              box.scrollWidth > box.clientWidth + 1 ||
              (box.matches(".bar") && box.scrollHeight > box.clientHeight + 1),
          )
          .map((box) => box.className),
      );
    expect(spilling, screen).toEqual([]);
  });
  await expect(status(page)).toHaveCSS("font-size", /^29\./);
});

test("a whole match using only roles, names and keys", async ({ page }) => {
  test.slow();
  await page.goto("/?speed=instant&holes=4&rounds=2");
  const board = page.getByRole("application", { name: "Congkak board" });
  const own = board.getByRole("button", { name: /^South hole \d, \d+ seeds?$/, disabled: false });
  const over = page.getByRole("heading", { name: /the match|match is drawn/ });
  await own.first().waitFor();
  while (!(await own.first().evaluate((each) => each.matches(":focus")))) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  for (;;) {
    await own.or(over).first().waitFor();
    if (await over.isVisible()) break;
    await expect(spoken(page).last()).toContainText(/choose/i);
    await expect(focused(page)).toHaveCount(1);
    const [, number] = /hole (\d)/.exec(await own.last().ariaSnapshot());
    await page.keyboard.press(number);
  }
  await expect(spoken(page).last()).toContainText(await over.innerText());
  await page.getByRole("button", { name: "Play again" }).press("Enter");
  await expect(focused(page)).toHaveAccessibleName(/^South hole \d, 4 seeds$/);
});

test("each choice is summed up once, and keys read the board as often as asked", async ({ page }) => {
  await open(page, { rules: "dakon", north: "human", speed: "8" });
  await page.keyboard.press("1");
  const summary = "South lifts 7 seeds from hole 1, ending in the store. Stores: South 1, North 0.";
  await expect(spoken(page)).toHaveText([`${summary} Into the store! South, choose again.`]);
  for (const key of "sscl") await page.keyboard.press(key);
  const row = "South row from hole 1: 0, 8, 8, 8, 8, 8, 8.";
  await expect(spoken(page)).toHaveText([row, row, "Stores: South 1, North 0.", summary]);
});

test("each of two players has her own keys, which can be turned off", async ({ page }) => {
  await open(page, { north: "human", speed: "instant" });
  for (const key of "e2") await page.keyboard.press(key);
  expect(await record(page)).toMatch(/ N3 S2$/);
  await page.keyboard.press("z");
  await press(page, "Menu", "Settings");
  await page.getByLabel("Letter and number keys").uncheck();
  await page.keyboard.press("Escape");
  await page.keyboard.press("2");
  expect(await record(page)).toBe("v=1 rules=congkak rounds=3");
});
