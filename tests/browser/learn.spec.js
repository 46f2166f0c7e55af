import { element, listen, script, test } from "./hosts.js";
import { counts, focused, LESSONS, lift, openPart, puzzles, says, spoken } from "./learn-support.js";
import {
  button,
  expect,
  fromMenu,
  game,
  hole,
  notice,
  open,
  press,
  record,
  watchScripts,
} from "./support.js";

test("a first visit offers the lessons, and all seven can be done by keys and speech", async ({ page }) => {
  const completed = await listen(page, "congkak-complete");
  await open(page, { speed: "instant" });
  await expect(hole(page, "S1")).toHaveAttribute("data-legal");
  const own = await record(page);
  await button(page, "Learn to play").press("Enter");
  await expect(spoken(page)).toContainText("Ringed: South hole 4.");
  for (const keys of Object.values(LESSONS).flat()) {
    for (const key of keys) {
      await expect(focused(page)).toHaveAccessibleName(/^South hole/);
      await expect(hole(page, `S${key}`)).toHaveAttribute("data-legal");
      await page.keyboard.press(key);
    }
    await expect(focused(page)).toHaveAccessibleName(/^(Next|Play)$/);
    await expect(spoken(page)).toContainText(await says(page).textContent());
    await page.keyboard.press("Enter");
  }
  expect(await completed()).toEqual(Object.keys(LESSONS).map((id) => ({ kind: "lesson", id })));
  await expect(focused(page)).toHaveAccessibleName(/^South hole \d, 7 seeds$/);
  expect(await record(page)).toBe(own);
  await expect(button(page, "Learn to play")).toHaveCount(0);
});

test("a wrong try is played out and explained, and a closed lesson stays closed", async ({ page }) => {
  await openPart(page, { lesson: " Store ", layout: "face-to-face" });
  await expect(page.locator(".board-facing")).toHaveCount(0);
  const start = await counts(page);
  await hole(page, "S1").click({ force: true });
  await expect(says(page)).toContainText(/That hole is empty.*Which hole/);
  await lift(page, "S3");
  await expect(says(page)).toContainText(/empty hole of the other row. Count one seed/);
  await expect(hole(page, "N2")).toHaveAttribute("data-marked");
  await press(page, "Try again", "Hint");
  expect(await counts(page)).toBe(start);
  await expect(hole(page, "S5")).toHaveAttribute("data-marked");
  await game(page).evaluate((element) => element.setAttribute("lang", "id"));
  await expect(says(page)).toContainText("lumbung");
  await press(page, "Tutup");
  await page.reload();
  await expect(button(page, "Menu")).toBeVisible();
});

test("an embedded lesson reports its completion, and leaves the host's focus and scroll alone", async ({
  page,
  visit,
}) => {
  const completed = await listen(page, "congkak-complete");
  const violations = await listen(page, "securitypolicyviolation");
  const lesson = element({ lesson: "stop", controls: "none", speed: "instant" });
  const headers = { "Content-Security-Policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
  await visit(`<input autofocus>${script()}${lesson}`, { headers });
  await expect(says(page)).toContainText("you stop");
  await expect(spoken(page)).toHaveCount(0);
  await hole(page, "S5").dispatchEvent("click");
  await expect(page.locator('[part="panel"]').getByRole("button")).toHaveText(["Start again"]);
  expect(await completed()).toEqual([{ kind: "lesson", id: "stop" }]);
  await expect(page.locator("input")).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await game(page).evaluate((element) => element.setAttribute("lesson", "chess"));
  await expect(notice(page)).toContainText('lesson="chess" is not understood. Allowed: sowing, store');
  expect(await violations()).toEqual([]);
});

test("a long puzzle is failed, then solved with hints, and stays solved", async ({ page }) => {
  const index = puzzles.findIndex(({ solution }) => solution.length > 2);
  const { id, solution } = puzzles[index];
  await openPart(page, { puzzle: id });
  await hole(page, solution[0]).hover();
  await expect(page.locator("[data-landing]")).toHaveCount(0);
  const other = page.locator(`[data-legal]:not([data-hole="${solution[0]}"])`).first();
  await other.click();
  const failed = button(page, "Try again");
  const next = page.locator("[data-legal]").or(failed).first();
  for (await next.waitFor(); !(await failed.count()); await next.waitFor()) await next.click();
  await expect(says(page)).toContainText(/Your turn ended with \d+ of the/);
  await failed.click();
  for (const name of solution) {
    await press(page, "Hint");
    await expect(hole(page, name)).toHaveAttribute("data-marked");
    await lift(page, name);
  }
  await expect(says(page)).toContainText("Solved!");

  await openPart(page, { puzzle: "" });
  await page.getByTitle("Puzzles").click();
  await expect(page.getByRole("dialog")).toContainText(`1 of ${puzzles.length} done.`);
  await press(page, `Puzzle ${index + 1}, done`);
  await page.getByTitle("Puzzles").click();
  await expect(page.getByLabel("Link to this one")).toHaveValue(new RegExp(`/\\?puzzle=${id}$`));
  await press(page, "Today's puzzle");
  await expect(page).toHaveURL(/puzzle=daily/);
});

test("the story opens from the menu in the player's language, and gives the focus back", async ({ page }) => {
  await open(page, { lang: "ms" });
  await fromMenu(page, "Kisah congkak");
  const story = page.getByRole("article");
  await expect(story).toBeFocused();
  await expect(story).toContainText(/jong.*congak.*telaga buruk.*sungka.*Hellier.*1907/s);
  await page.keyboard.press("End");
  await expect(story.locator("cite")).toBeInViewport();
  await button(page, "Tutup").press("Enter");
  await expect(focused(page)).toHaveAccessibleName(/^Lubang/);
});

test("no text of these parts is fetched until one is opened", async ({ page }) => {
  const fetched = watchScripts(page);
  await open(page, { lang: "fil", north: "human" });
  expect(fetched(/Haji Othman/)).toBe(false);
  await press(page, "Matutong maglaro");
  await says(page).waitFor();
  expect(fetched(/Haji Othman/)).toBe(true);
});
