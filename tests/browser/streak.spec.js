import { element, script, test } from "./hosts.js";
import { openPart, says } from "./learn-support.js";
import { button, expect, fromMenu, open } from "./support.js";

/** Follows the hints to the end. */
async function solve(page) {
  const [hint, solved] = [button(page.locator(".coach"), "Hint"), page.locator('[data-outcome="right"]')];
  for (await hint.waitFor(); !(await solved.count()); await hint.or(solved).waitFor()) {
    await hint.press("Enter");
    await page.locator("[data-marked]").press("Enter");
  }
}

test("the daily puzzle builds a streak, past midnight and across tabs, and the menu shows it", async ({
  page,
  context,
}) => {
  const at = (time) => context.clock.setFixedTime(new Date(`2030-03-${time}`));
  await at("30T23:58");
  await openPart(page, { puzzle: "daily" });
  await at("31T00:02");
  const other = await context.newPage();
  await openPart(other, { puzzle: "daily" });
  await solve(other);
  await expect(says(other)).toContainText("Today's puzzle: 1 day in a row.");
  await other.close();
  await solve(page);
  await expect(says(page)).toContainText("You had a hint. Today's puzzle: 2 days in a row.");
  await expect(page).toHaveURL(/puzzle=daily/);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Share").click();
  await expect(says(page)).toContainText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Congkak · Today's puzzle 2030-03-30 · 💡🟢 · with a hint · 2 days in a row · http.*\?puzzle=daily$/,
  );

  await context.clock.setFixedTime(new Date("2030-04-01T12:00"));
  await open(page, { speed: "instant" });
  await fromMenu(page, "Today's puzzle 2 days in a row: keep it going");
  await solve(page);
  await expect(says(page)).toContainText("3 days in a row.");
});

test("an element keeps no streak", async ({ page, visit }) => {
  await visit(script() + element({ puzzle: "daily", speed: "instant" }));
  await solve(page);
  await expect(says(page)).toHaveText(/^\s*Solved!(?!.*in a row)/);
});
