import { readFileSync } from "node:fs";
import {
  button,
  expect,
  hole,
  notice,
  open,
  playOn,
  press,
  record,
  settled,
  status,
  test,
} from "./support.js";

const FAST = { speed: "instant" };
const stored = (page) => page.evaluate(() => Object.values(localStorage));

/** Opens the app as it comes, and makes a choice. Returns the record. */
async function begin(page, first = "S2") {
  await open(page, FAST);
  await hole(page, first).click();
  await settled(page);
  return record(page);
}

async function reload(page) {
  await page.reload();
  await settled(page);
}

test("a reload resumes in mid-sowing, whatever game the address describes", async ({ page }) => {
  await open(page, { rules: "sungka", north: "human", speed: "0.1" });
  await hole(page, "S3").click();
  await hole(page, "N5").click();
  await expect(status(page)).toContainText("sowing");
  await reload(page);
  expect(await record(page)).toBe("v=1 rules=sungka rounds=3 S3 N5");
});

test("a later visit resumes the game and its players, and the settings", async ({ page, context }) => {
  await open(page);
  await press(page, "New game");
  await page.getByLabel("Two players").check();
  await press(page, "Start", "Menu", "Settings");
  await page.getByLabel("Cowries").check();
  await press(page, "Close");
  await hole(page, "N1").click();
  await page.close();
  const later = await context.newPage();
  await open(later);
  expect(await record(later)).toBe("v=1 rules=congkak rounds=3 N1");
  await expect(status(later)).toContainText("North has chosen");
  await expect(later.locator("congkak-game")).toHaveAttribute("counters", "cowries");
});

test("two tabs that share a game each keep their own line of it", async ({ page, context }) => {
  const shared = await begin(page);
  const other = await context.newPage();
  await open(other, FAST);
  expect(await record(other)).toBe(shared);
  await press(other, "Undo");
  await hole(other, "S5").click();
  await settled(other);
  await reload(page);
  expect(await record(page)).toBe(shared);
  await page.locator("[data-legal]").first().click();
  await settled(page);
  for (const tab of [page, other]) {
    const own = await record(tab);
    await reload(tab);
    expect(await record(tab)).toBe(own);
    expect((await stored(tab)).filter((text) => text.includes(`"${own}"`))).toHaveLength(1);
  }
});

for (const [kind, damage] of [
  ["cut short", (text) => text.slice(0, -9)],
  ["from a later version", (text) => text.replace('"v":1', '"v":2')],
  ["with an illegal record", (text) => text.replace(" S2", " S2 S2")],
]) {
  test(`a save ${kind} is kept aside and reported`, async ({ page, context }) => {
    await begin(page);
    const [[key, text]] = await page.evaluate(() => Object.entries(localStorage));
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, damage(text)]);
    const later = await context.newPage();
    await begin(later, "S4");
    await expect(notice(later)).toContainText("kept aside");
    await reload(later);
    await expect(notice(later)).toHaveCount(0);
    await press(later, "Menu", "Saved games");
    await expect(later.getByLabel("Could not be read")).toHaveValue(damage(text));
  });
}

test("a copied link opens the same game, and the visitor's own is kept", async ({
  page,
  browser,
  context,
}) => {
  const sender = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"] });
  await open(sender, { north: "human", record: "rules=jongkak S1 N1 S4 N2" });
  await press(sender, "Menu", "Share or load a game", "Copy link");
  await expect(sender.getByText("Copied.")).toBeVisible();
  const link = await sender.evaluate(() => navigator.clipboard.readText());
  await sender.close();

  const own = await begin(page);
  const visitor = await context.newPage();
  await visitor.goto(link);
  await settled(visitor);
  expect(await record(visitor)).toBe("v=1 rules=jongkak S1 N1 S4 N2");
  await press(visitor, "Back to my game");
  expect(await record(visitor)).toBe(own);
  await reload(visitor);
  expect(await record(visitor)).toBe(own);
  await press(visitor, "Menu", "Saved games", "Open");
  expect(await record(visitor)).toBe("v=1 rules=jongkak S1 N1 S4 N2");
});

test("a link followed in an open tab keeps the game too, and a bad one changes nothing", async ({ page }) => {
  const own = await begin(page);
  await page.goto(`${page.url()}#S1,N9`);
  await expect(notice(page)).toContainText('token 2, "N9"');
  expect(await record(page)).toBe(own);
  await page.goto(`${page.url()}#rules=dakon%20S1`);
  await expect.poll(() => record(page)).toBe("v=1 rules=dakon S1");
  await expect(button(page, "Back to my game")).toBeVisible();
  await press(page, "Back to my game");
  await open(page, { rules: "chess" });
  await expect(notice(page)).toContainText("rules=chess");
  expect(await record(page)).toBe(own);
});

test("watching a replay does not displace the game in progress", async ({ page, context }) => {
  const own = await begin(page);
  await open(page, { replay: "", record: "S1 N1" });
  const later = await context.newPage();
  await open(later);
  expect(await record(later)).toBe(own);
});

test("without storage the game still plays, and says that it is not saved", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await open(page, { ...FAST, holes: "3", rounds: "1" });
  await expect(notice(page)).toContainText("not saving");
  await press(page, "Close");
  expect((await playOn(page)).rounds).toHaveLength(1);
});

test("what version 1 stored opens whole", async ({ page }) => {
  const entries = JSON.parse(readFileSync("tests/fixtures/storage-v1.json", "utf8"));
  await page.addInitScript((entries) => {
    for (const [key, value] of Object.entries(entries)) localStorage.setItem(key, JSON.stringify(value));
  }, entries);
  await open(page);
  expect(await record(page)).toBe("v=1 rules=jongkak rounds=3 S1 N1");
  await expect(page.locator("congkak-game")).toHaveAttribute("north", "3");
  await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "false");
  await expect(button(page, "Learn to play")).toHaveCount(0);
  await expect(notice(page)).toHaveCount(0);
});
