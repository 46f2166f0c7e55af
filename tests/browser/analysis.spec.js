import { counts, focused, lift, openPart, says, spoken, THROWN } from "./learn-support.js";
import { button, expect, fromMenu, game, hole, notice, open, press, record, test } from "./support.js";

const ENDING = THROWN.replace(/ S1$/, "");
const linkTo = (record) => `#${record.replaceAll(" ", ",")}`;
const badge = (page, name) => hole(page, name).locator(".board-note");

test("a link shows proved values; she tries a line, comes back, and her own game is untouched", async ({
  page,
}) => {
  await open(page, { speed: "instant", north: "human", rules: "opening=alternate" });
  await lift(page, "S1");
  const own = await record(page);
  await openPart(page, { analysis: "" }, linkTo(ENDING));
  await expect(says(page)).toHaveText(/^South to choose\. Proved: South wins by \d+\. Best hole: 5\.$/);
  await expect(badge(page, "S5")).toHaveText(/^\+\d+$/);
  await expect(hole(page, "S5")).toHaveAccessibleName(/^South hole 5, 1 seed\. Proved: South wins by/);
  await expect(page.getByRole("img", { name: "Looking deeper" })).toBeHidden();
  const start = await counts(page);
  await lift(page, "S1");
  await expect(says(page)).toContainText("North to choose. Proved:");
  await expect(page).toHaveURL(/analysis=S1[^#]*#.*46\/S$/);
  const tried = await counts(page);
  await page.reload();
  await expect.poll(() => counts(page)).toBe(tried);
  await press(page, "Back to where you began");
  await expect.poll(() => counts(page)).toBe(start);
  await lift(page, "S1");
  await hole(page, "S1").press("z");
  await expect.poll(() => counts(page)).toBe(start);
  await press(page, "Forward", "More");
  await expect(page.getByLabel("Link to this one")).toHaveValue(/\?analysis=?#.*46\/S,S1$/);
  await page.keyboard.press("Escape");
  await press(page, "Close");
  expect(await record(page)).toBe(own);
});

test("a review hands over its place, and she plays on from the analysis", async ({ page }) => {
  await openPart(page, { review: "", record: THROWN, north: "human" });
  await press(page, "More", "Analyse this position");
  await expect(says(page)).toContainText("Best hole: 5.");
  await expect(page).not.toHaveURL(/review/);
  await lift(page, "S5");
  await press(page, "More");
  await button(page, "Play on from here").press("Enter");
  expect(await record(page)).toBe(`${ENDING} S5`);
  await expect(button(page, "Menu")).toBeVisible();
});

test("when both choose it shows the equilibrium and why, and one hole waits for the other", async ({
  page,
}) => {
  await open(page, { speed: "instant" });
  await fromMenu(page, "Analysis board");
  await expect(says(page)).toContainText("Hole 1 is best");
  await expect(badge(page, "S1")).toHaveText("100%");
  await press(page, "Why?");
  await expect(page.getByRole("row").nth(2)).toHaveText(/2\s*✗=✓✗✓=✗✗\s*0%/);
  await page.keyboard.press("Escape");
  await lift(page, "S2");
  await expect(says(page)).toContainText("North to choose, against hole 2. Proved: North wins.");
  await expect(badge(page, "S1")).toBeEmpty();
  await lift(page, "N1");
  await expect(page).toHaveURL(/analysis=S2\.N1#/);
});

test("a position is set up by touch and keys; one that cannot be played gets its cause and stays", async ({
  page,
}) => {
  await openPart(page, { analysis: "", holes: "2", rounds: "1" });
  const tool = (name) => button(page, name).press("Enter");
  const done = () => button(page, "Done").press("Enter");
  await press(page, "Set up");
  await hole(page, "S1").dblclick();
  await done();
  await expect(spoken(page)).toContainText("That is 2 seeds too many.");
  expect(await counts(page)).toBe("4,2,0,2,2,0");
  await tool("Burn");
  await hole(page, "N2").click();
  await tool("Empty");
  await hole(page, "N1").press("Enter");
  await done();
  await expect(says(page)).toContainText("already over");
  expect(await counts(page)).toBe("4,2,0,0,×,2");
  await tool("Add");
  await hole(page, "S").click();
  await page.keyboard.press("q");
  await expect(spoken(page)).toHaveText("North hole 1, 1 seed.");
  await tool("Take");
  await hole(page, "S2").click();
  await press(page, "Both choose…");
  await page.getByRole("radio", { name: "North" }).check();
  await page.getByRole("combobox", { name: /^Rules/ }).selectOption("sungka");
  await page.keyboard.press("Escape");
  await done();
  await expect(says(page)).toContainText("North to choose. Proved:");
  await expect(focused(page)).toHaveAccessibleName(/^North hole 1/);
  await expect(page).toHaveURL(/rules=sungka,holes=2,rounds=1,from=4,1\/1\/1,x\/1\/N$/);

  await press(page, "Set up");
  await hole(page, "S1").click();
  await press(page, "Cancel");
  expect(await counts(page)).toBe("4,1,1,1,×,1");
});

test("a link that does not add up gets its cause", async ({ page }) => {
  await open(page, { analysis: "" }, "#holes=2,from=1,1/0/1,1/0/S");
  await expect(notice(page)).toContainText(/4.*8|8.*4/);
});

test("an estimate is marked, and the search rests while hidden and stops when closed", async ({ page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.asked = 0;
    Worker.prototype.postMessage = function (order) {
      if (order.question) window.asked++;
      postMessage.call(this, order);
    };
  });
  const searches = () =>
    page.evaluate(async () => {
      const before = window.asked;
      await new Promise((resolve) => setTimeout(resolve, 700));
      return window.asked > before;
    });
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  // On so long a board, the estimates last for seconds before they are proved.
  await openPart(
    page,
    { analysis: "", north: "human" },
    linkTo("holes=11 seeds=2 lap=yes opening=alternate"),
  );
  await expect(page.locator('.board-note[data-sure="false"]').first()).toHaveText(/\?$/);
  await expect.poll(searches).toBe(true);
  await hide(true);
  expect(await searches()).toBe(false);
  await hide(false);
  await expect.poll(searches).toBe(true);
  await game(page).evaluate((element) => element.toggleAttribute("hidden"));
  await expect.poll(searches).toBe(false);
  await game(page).evaluate((element) => element.toggleAttribute("hidden"));
  await expect.poll(searches).toBe(true);
  await press(page, "Close");
  expect(await searches()).toBe(false);
});
