import { readFileSync } from "node:fs";
import { puzzlePacks } from "./hosts.js";
import { lift, openPart, puzzles, says } from "./learn-support.js";
import { expect, fromMenu, open, openMenu, press, test } from "./support.js";

/** The packed puzzle that the address names, which it does a moment after the board shows it. */
async function shown(page, earlier) {
  await expect(page.locator(".coach:not([data-outcome])")).toBeVisible();
  const named = (url) => url.searchParams.get("puzzle");
  await page.waitForURL((url) => named(url) > 72 && named(url) !== earlier?.id);
  const number = named(new URL(page.url())) - 73;
  const file = `www/game/curriculum/packs/${Math.floor(number / 60)}.generated.json`;
  return JSON.parse(readFileSync(file)).puzzles[number % 60];
}

test("Puzzles opens on one for her, and only a first try moves her rating", async ({ page }) => {
  const asked = new Set();
  page.on("request", (request) => asked.add(request.url().split("/").at(-1)));
  const rating = page.getByTitle("Puzzles");
  await open(page, { speed: "instant" });
  await openMenu(page);
  await page.locator('[data-door="puzzles"]').click();
  await expect(rating).toHaveText(/Your rating\s+900\?\s*$/);
  expect(puzzlePacks().filter((file) => asked.has(file))).toHaveLength(1);
  const first = await shown(page);
  await lift(page, ...first.solution);
  await expect(rating).toContainText(/\+\d+/);
  const [earned] = /\d+\?/.exec(await rating.textContent());

  await page.reload();
  await lift(page, ...first.solution);
  await expect(says(page)).toContainText("so your rating stays");
  await expect(rating).toContainText(earned);

  await press(page, "Next");
  expect((await shown(page, first)).rating).toBeGreaterThan(first.rating);
  await press(page, "Hint");
  await expect(rating).toContainText(/−\d+/);
});

test("an earlier release's export shows her ticks, and what she has solved is not rated", async ({
  page,
}) => {
  const values = { progress: { done: ["puzzle:count-1"] }, streak: { days: [20_000] } };
  const buffer = Buffer.from(JSON.stringify({ format: "congkak-data", version: 1, values }));
  await open(page);
  await fromMenu(page, "Your data");
  await page.locator("#import").setInputFiles({ name: "a.json", mimeType: "application/json", buffer });
  await page.getByText("Imported.").first().waitFor();
  await openPart(page, { puzzle: "" });
  await expect(page.getByRole("group", { name: "Puzzle 2" })).toBeVisible();
  await page.getByTitle("Puzzles").click();
  await press(page, "Puzzle 1, done");
  await lift(page, ...puzzles[0].solution);
  await expect(says(page)).toContainText("so your rating stays");
});
