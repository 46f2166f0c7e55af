import { lift, says } from "./learn-support.js";
import {
  asked,
  attribute,
  CLOSE,
  COMEBACK,
  dialog,
  LAST_WIN,
  overhear,
  spoken,
  stored,
} from "./match-support.js";
import { storedTexts } from "./store-support.js";
import {
  button,
  expect,
  fromMenu,
  hole,
  open,
  openReport,
  playAgain,
  playOn,
  press,
  record,
  result,
  state,
  status,
  test,
} from "./support.js";

test("a result leads to the lead, and to her mistakes, which she tries again", async ({ page }) => {
  await open(page, {
    from: CLOSE.replace("/46/", "/45/").replace("/46/", "/47/"),
    rounds: 1,
    north: "5",
    speed: "instant",
  });
  await hole(page, "S1").click();
  await playOn(page);
  await expect(spoken(page)).toContainText(/Best choices: \d of \d/);
  await openReport(page);
  await expect(dialog(page).getByRole("img")).toHaveAccessibleName(/You: .* ahead\. Kancil: .* ahead\. It /);
  const turning = dialog(page).getByRole("button", { name: /^Turning point/ });
  await expect(turning).toHaveText(/You, hole\s1\. Hole\s5 could force a (win|draw)\./);
  await press(dialog(page), "Close");
  const played = await record(page);
  await page.getByRole("button", { name: /^Best choices: \d of \d\. Try the/ }).click();
  await expect(says(page)).toHaveText(/^You chose hole\s1\. Another hole can force a/);
  await lift(page, "S1");
  await expect(says(page)).toContainText("was the mistake");
  await page.keyboard.press("Enter");
  await page.keyboard.press("5");
  await expect(spoken(page)).toContainText(/Yes! Hole\s5 is better\./);
  await page.goBack();
  await expect(result(page)).toContainText("Best choices");
  expect(await record(page)).toBe(played);
  await fromMenu(page, "My progress");
  await expect(dialog(page)).toContainText("Finish a game against the computer");
});

test("her progress has a game that she has finished, once, and her puzzles apart from it", async ({
  page,
}) => {
  await open(page, { rules: "dakon", holes: 3, rounds: 1, north: "1", speed: "instant" });
  await playOn(page);
  await page.locator(".result[data-settled]").waitFor();
  await page.reload();
  await openReport(page);
  await press(dialog(page), "My progress");
  await expect(dialog(page)).toContainText(/Games counted:\s1\./);
  await expect(dialog(page).getByRole("img")).toHaveAccessibleName(/^From \d+% \(.+\) to \d+%/);
  await page.getByRole("radio", { name: "Puzzles" }).check();
  await expect(dialog(page)).toContainText("Try a puzzle");
});

test("the result and Play again need no network", async ({ page }) => {
  await open(page, { from: LAST_WIN, rounds: 1, speed: "instant" });
  await page.route(/\.(js|wasm)$/, (route) => route.abort());
  await hole(page, "S7").click();
  await expect(result(page).getByRole("heading")).toHaveText("Menang! You win");
  await expect(result(page)).toContainText("68 to 30");
  await playAgain(page);
  expect(await record(page)).toBe(`v=1 rules=congkak rounds=1 from=${LAST_WIN}`);
});

test("a win rises over the board without resizing it, and offers the next opponent", async ({ page }) => {
  await open(page, { from: LAST_WIN, rounds: 1, north: "3", speed: "8" });
  const board = page.locator('[part="board"]');
  const before = await board.boundingBox();
  await page.locator(".portrait svg").first().waitFor();
  await hole(page, "S7").click();
  await expect(page.locator('[part="score"]')).toHaveText([/You\s+68/, /Buaya\s+30/]);
  await result(page).waitFor();
  await page.keyboard.press("Shift");
  expect(await board.boundingBox()).toEqual(before);
  await press(page, "Play Harimau");
  await expect(page.locator('[part="score"]').last()).toContainText("Harimau");
});

test("the next day she finds a fresh board against the same opponent", async ({ page }) => {
  await open(page, { from: LAST_WIN, rounds: 1, north: "3", speed: "instant" });
  await hole(page, "S7").click();
  await expect.poll(async () => Object.values(await storedTexts(page)).join()).toContain('"over":true');
  await page.clock.setFixedTime(Date.now() + 86_400_000);
  await open(page);
  await expect(page.locator("[data-legal]")).toHaveCount(7);
  await expect(page.locator('[part="score"]').last()).toContainText("Buaya");
});

test("a new player meets auto, which learns once from a round and never sees a hidden choice", async ({
  page,
}) => {
  await overhear(page);
  await open(page, { holes: 4, rounds: 1, speed: "instant" });
  expect(await attribute(page, "north")).toBe("auto");
  await playOn(page);
  await expect.poll(() => stored(page, "auto")).toEqual({ v: 1, profile: expect.stringMatching(/./) });
  expect((await asked(page))[0]).toMatchObject({ record: "v=1 rules=congkak holes=4 rounds=1", level: "" });

  const { profile } = await stored(page, "auto");
  await page.reload();
  await press(page, "Undo");
  await playOn(page);
  await page.locator(".result[data-settled]").waitFor({ state: "attached" });
  await playAgain(page);
  await hole(page, "S1").click();
  await expect.poll(async () => (await asked(page)).at(-1).level).toBe(profile);
  expect((await asked(page)).filter((question) => "person" in question)).toEqual([]);
});

test("a match that was lost in spite of more rounds won says why", async ({ page }) => {
  await open(page, { north: "human", record: COMEBACK });
  await expect(result(page)).toContainText("Seeds carry over, so the last count decides.");
});

test("auto learns from her own part of a round that is finished for her", async ({ page }) => {
  await overhear(page);
  await open(page, { north: "auto", rules: "dakon", holes: 5, rounds: 1, speed: "instant" });
  const half = ({ stores, result }) => result || Math.max(...stores) > 25;
  while ((await playOn(page, half)).result) await playAgain(page);
  const [played, before] = [await record(page), await stored(page, "auto")];
  await press(page, "Finish round");
  await page.locator(".result[data-settled]").waitFor({ state: "attached" });
  expect((await asked(page)).findLast((question) => "person" in question).record).toBe(played);
  await expect.poll(() => stored(page, "auto")).not.toEqual(before);
});

test("Finish round plays out a decided round, and the match goes on", async ({ page }) => {
  await open(page, { from: "1,2,0,1,0,2,1/60/2,0,1,3,0,2,1/22/S", north: "1", rules: "burn=no", speed: "4" });
  await hole(page, "S7").click();
  await press(page, "Finish round");
  await expect(page.locator('[part="summary"]')).toContainText("You win round 1");
  await expect(page.locator("[data-legal]")).toHaveCount(7);
  expect(await state(page)).toMatchObject({ south: Array(7).fill(7), result: null });
  await expect(button(page, "Finish round")).toHaveCount(0);
});

test("a touch anywhere on the board skips the computer's run, as the status says", async ({ page }) => {
  await open(page, { record: "rules=dakon S3", north: "1", speed: "0.01" });
  await expect(status(page)).toContainText("Touch the board to skip.");
  await page.locator('[part="board"]').click({ position: { x: 4, y: 4 } });
  await expect(status(page)).toHaveText(/^Your turn/);
  expect(await record(page)).toMatch(/ S3( N\d)+$/);
});

test("mikul, the mover's ending and a timeout are told", async ({ page }) => {
  const play = (record) => open(page, { north: "human", speed: "instant", record });
  await play("rules=dakon mikul=yes from=1,0,0,0,0,0,3/44/1,0,2,0,0,0,1/46/S");
  await hole(page, "S7").click();
  await expect(spoken(page)).toContainText("stopping at North hole 2, carrying off 4 seeds (mikul).");

  await play("round-end=mover rounds=1 from=0,0,0,0,0,0,2/46/0,0,0,2,0,0,0/48/S");
  await hole(page, "S7").click();
  await expect(status(page)).toHaveText("Player B, choose a hole.");
  await hole(page, "N4").click();
  await expect(spoken(page)).toContainText("Player B wins round 1, 51 to 47. Player A ran out of seeds");

  await play("rules=dakon S3 Ntimeout");
  await expect(result(page).getByRole("heading")).toHaveText(
    "Player B ran out of time. Player A wins the match!",
  );
});
