// The teachers' page and its tournament desk.
import { readFile } from "node:fs/promises";
import { unzipSync } from "fflate";
import { languages } from "../../scripts/bundle/languages.js";
import { expectAxeClean } from "./access-support.js";
import {
  enter,
  finishRound,
  finishTournament,
  inMore,
  link,
  list,
  pupils,
  startTournament,
  tables,
} from "./desk-support.js";
import { listen, test } from "./hosts.js";
import { refuseWrites } from "./store-support.js";
import { button, expect, fromMenu, open, openMenu, press, watchScripts } from "./support.js";

const FOUR = ["Aina", "Bala", "Chen", "Devi"];
const STRICT =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; worker-src 'self'";

const ranking = (page) => page.locator(".standings tbody th").allInnerTexts();
const upload = (page, label, text) =>
  page.getByLabel(label).setInputFiles({ name: "file", mimeType: "text/plain", buffer: Buffer.from(text) });

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), inMore(page, name)]);
  return readFile(await download.path());
}

for (const [system, rounds] of [
  ["Swiss", 3],
  ["Knock-out", 3],
]) {
  test(`${system}: five players get to a winner, under a strict policy`, async ({ page, host }) => {
    const violations = await listen(page, "securitypolicyviolation");
    const { url } = await host({ headers: { "Content-Security-Policy": STRICT } });
    await startTournament(page, pupils(5), system, url);
    await finishTournament(page);
    await expect(page.locator(".round option")).toHaveCount(rounds);
    const announced = await page.locator(".next p").innerText();
    await link(page, "Final standings").click();
    await expect(page.locator(".standings tbody tr")).toHaveCount(5);
    expect(announced).toContain((await ranking(page))[0].trim());
    expect((await violations()).filter((rule) => rule !== "img-src")).toEqual([]);
  });
}

test("the app's menu leads here, but not a frame's", async ({ page, visit }) => {
  const { url } = await visit('<iframe src="/" width="700" height="450"></iframe>');
  const frame = page.frameLocator("iframe");
  await openMenu(frame);
  await expect(button(frame, "Settings")).toBeVisible();
  await expect(button(frame, "For teachers")).toHaveCount(0);
  await page.goto(`${url}/?lang=ms`);
  await fromMenu(page, "Untuk guru");
  await expect(page.getByRole("heading", { name: "Kejohanan baharu" })).toBeVisible();
});

test("she sees a workbook as a table, is asked what is in doubt, and a bad file loses nothing", async ({
  page,
}) => {
  await page.goto("/teachers.html");
  await page.getByLabel("Load a list").setInputFiles("tests/fixtures/lists/register.xlsx");
  const ticked = page.locator(".found :checked + bdi");
  await expect(ticked).toHaveCount(5);
  await upload(page, "Load a list", "%PDF-1.7");
  await expect(page.getByText("cannot be read as a list")).toBeVisible();
  const asked = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await (await asked).dismiss();
  await page.getByRole("checkbox", { name: "Putra" }).click();
  await page.getByRole("checkbox", { name: "Column 4" }).click();
  await expect(ticked).toHaveText(["Nur Aina binti Yusof P", "陈美玲 P", "கவிதா P", "Cruz, Juan, Jr. L"]);
  await press(page, "Pair round 1");
  await expect(page.getByRole("dialog")).toContainText("Left out: Jumlah");
  await page.getByRole("dialog").getByRole("button", { name: "Pair round 1" }).click();
  await expect(tables(page)).toHaveCount(2);
  expect(unzipSync(await saved(page, "for Excel"))).toHaveProperty(["xl/worksheets/sheet2.xml"]);
});

test("in Jawi, 1½ is not turned round", async ({ page }) => {
  await startTournament(page, FOUR.slice(0, 3));
  await enter(page, tables(page).first(), "draw");
  await press(page, "Pair round 2");
  await expect(page.getByText("Results in: 0")).toBeVisible();
  await enter(page, tables(page).first(), "draw");
  await link(page, "Standings").click();
  await page.getByLabel("Language").selectOption({ index: languages.indexOf("ms-Arab") });
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  const [one, half] = await page
    .locator("td.score")
    .getByText("1½")
    .first()
    .evaluate((cell) =>
      [0, 1].map((at) => {
        const range = new Range();
        range.setStart(cell.firstChild, at);
        range.setEnd(cell.firstChild, at + 1);
        return range.getBoundingClientRect().x;
      }),
    );
  expect(one).toBeLessThan(half);
});

test("results go in by keys, with totals, and an earlier one can be corrected", async ({ page }) => {
  await startTournament(page, FOUR);
  await tables(page).first().press("Enter");
  await page.keyboard.press("Enter");
  await expect(tables(page).first()).toBeFocused();
  await expect(tables(page).first()).toHaveAccessibleName(/Aina won$/);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.getByRole("textbox", { name: "Devi" }).fill("38");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Give both totals")).toBeVisible();
  await page.getByRole("textbox", { name: "Bala" }).fill("500");
  await page.keyboard.press("Enter");
  await expect(page.getByText("These add up to 538 seeds, where 196 were expected")).toBeVisible();
  await page.getByRole("textbox", { name: "Bala" }).fill(" ١٥٨");
  await press(page, "Devi won");
  await expect(page.getByText("The totals give another result")).toBeVisible();
  await press(page, "Save", "Pair round 2");
  await expect(page.getByText("Results in: 0 of 2")).toBeVisible();
  await page.getByRole("combobox", { name: "Round", exact: true }).selectOption({ index: 0 });
  await expect(page.getByText("Round 2 · Results in: 0 of 2")).toBeVisible();
  await enter(page, tables(page).first(), "N");
  await link(page, "Standings").click();
  await expect(page.locator(".standings tbody th")).toHaveText(["Bala", "Chen", "Devi", "Aina"]);
});

test("a double touch on a table enters no result, and one on the winner opens no other table", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await startTournament(page, pupils(12));
  await tables(page).first().click();
  const { x, y } = await page.locator('[data-result="N"]').boundingBox();
  await page.keyboard.press("Escape");
  await page.evaluate(
    (y) => scrollBy(0, document.querySelector("li:nth-child(2) .table").getBoundingClientRect().y - y),
    y,
  );
  await page.mouse.dblclick(x + 30, y + 20);
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.mouse.dblclick(x + 30, y + 20);
  await expect(page.getByText("Results in: 1 of 6")).toBeVisible();
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("somebody comes late, and somebody leaves", async ({ page }) => {
  await startTournament(page, FOUR.slice(0, 3));
  await link(page, "Players").click();
  await page.getByLabel("Somebody has come late").fill("Aina");
  await press(page, "Add");
  await expect(page.locator(".notices")).toContainText("Table 2: Chen (South) against Aina (2) (North).");
  await press(page, "Close", "Bala", "Has left");
  await link(page, "Tables").click();
  await expect(tables(page).first()).toHaveAccessibleName(/Aina won, Bala forfeits/);
  await press(page, "Undo");
  await expect(page.getByText("Results in: 0 of 2")).toBeVisible();
});

test("a knock-out asks before a correction erases later results", async ({ page }) => {
  await startTournament(page, FOUR, "Knock-out");
  await finishTournament(page);
  await page.getByRole("combobox", { name: "Round", exact: true }).selectOption({ index: 0 });
  await enter(page, tables(page).first(), "N");
  await expect(page.getByText("will no longer count: 1.")).toBeVisible();
  await press(page, "Correct the result");
  await link(page, "Bracket").click();
  await expect(page.locator(".bracket > :nth-child(2) .place")).toHaveText(["Devi", "Bala"]);
});

test("two tabs and a reload share one tournament, and a new one leaves it be", async ({ page, context }) => {
  await startTournament(page, FOUR);
  const other = await context.newPage();
  await other.goto(page.url());
  await tables(other).last().click();
  await enter(page, tables(page).first());
  await other.locator('[data-result="draw"]').click();
  await expect(page.getByText("All results are in.")).toBeVisible();
  await tables(other).last().click();
  await enter(page, tables(page).last(), "N");
  await expect(other.locator("[data-side=N][data-won]")).toHaveCount(1);
  await other.locator('[data-result="S"]').click();
  await expect(other.getByText("was changed meanwhile")).toBeVisible();
  await link(other, "Big screen").click();
  await expect(other.locator(".big-screen .standings")).toBeVisible();
  await press(page, "Pair round 2", "Start timer");
  await expect(other.getByRole("timer")).toHaveText(/^(10:00|9:\d\d)$/);
  await page.reload();
  await expect(page.getByRole("timer")).toHaveText(/^(10:00|[89]:\d\d)$/);
  await startTournament(page, pupils(3));
  await inMore(page, "Your tournaments");
  await expect(page.locator(".kept a")).toContainText(["3 players", "4 players · Round 2"]);
});

test("with a full store, a reload asks before it drops results", async ({ page }) => {
  await startTournament(page, FOUR);
  await refuseWrites(page);
  await enter(page, tables(page).first());
  await expect(page.getByText("This browser is not saving your work")).toBeVisible();
  const asked = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  expect((await asked).type()).toBe("beforeunload");
  await (await asked).dismiss();
  await expect(page.getByText("Results in: 1 of 2")).toBeVisible();
});

test("the timer pauses, and says when time is up", async ({ page }) => {
  await page.clock.install();
  await startTournament(page, FOUR);
  await press(page, "Start timer");
  await page.clock.fastForward("04:00");
  await press(page, "Pause");
  await page.clock.fastForward("20:00");
  await expect(page.getByRole("timer")).toHaveText(/^(6:00|5:\d\d)$/);
  await press(page, "Resume");
  await page.clock.fastForward("06:00");
  await expect(page.getByRole("alert").getByText("Time!")).toBeVisible();
});

test("it moves as one file, and a damaged one changes nothing", async ({ page }) => {
  await startTournament(page, FOUR);
  await enter(page, tables(page).first());
  const file = `${await saved(page, "Save as a file")}`;
  await inMore(page, "Delete this tournament");
  await press(page, "Delete this tournament");
  await expect(list(page)).toBeVisible();
  await upload(page, "Open a saved", file);
  await expect(page.getByText("Results in: 1 of 2")).toBeVisible();
  await finishRound(page);
  await inMore(page, "Your tournaments");
  await upload(page, "Open a saved", file.replace("Bala", "Aina"));
  await expect(page.getByText("two players are named Aina")).toBeVisible();
  await expect(page.locator(".kept a")).toHaveCount(1);
  // An older copy never replaces the one that has gone on.
  await upload(page, "Open a saved", file);
  await inMore(page, "Your tournaments");
  await expect(page.locator(".kept a")).toHaveCount(2);
});

test("the big screen shows a whole class without scrolling", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await startTournament(page, pupils(31), "Knock-out");
  await link(page, "Big screen").click();
  const hidden = () =>
    page
      .locator(".shown, .shown > *")
      .evaluateAll((all) => all.filter((box) => box.scrollHeight > box.clientHeight + 2).length);
  await expect(page.locator(".shown .table")).toHaveCount(15);
  await expect(page.locator("body > footer")).toBeHidden();
  await expect.poll(hidden).toBe(0);
  await press(page, "Bracket");
  await expect(page.locator(".shown .place bdi")).toHaveCount(32);
  await expect.poll(hidden).toBe(0);
});

test("paper has the tables and their start, and none of the controls", async ({ page }) => {
  await startTournament(page, FOUR);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("heading", { name: "Round 1 of 2" })).toBeVisible();
  await expect(page.locator(":is(.button, select, a):visible")).toHaveCount(0);
  await expect(page.locator(".table:visible")).toHaveCount(2);
  const counts = await page.locator(".fair-start:visible .seeds").allTextContents();
  expect(counts.map((count) => Number.parseInt(count, 10)).reduce((sum, count) => sum + count)).toBe(98);
});

test("a large field is paired in a worker, with progress shown", async ({ page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.context().route("**/worker-*.js", (route) => held.then(() => route.continue()));
  await page.goto("/teachers.html");
  await upload(page, "Load a list", pupils(1024).join("\n"));
  await page.getByText("1024 players").waitFor();
  await page.locator(".next .primary").click();
  await expect(page.locator(".next progress")).toHaveAccessibleName("Pairing…");
  await expect(page.locator(".next [role=timer]")).toHaveText(/^[1-9]\d* sec/);
  await press(page, "Cancel");
  await expect(page.locator(".next progress")).toHaveCount(0);
  await expect(page.locator(".next .primary")).toBeFocused();
  await page.locator(".next .primary").click();
  release();
  await expect(tables(page)).toHaveCount(512, { timeout: 60_000 });
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("one visit to this page is enough for it to work offline", async ({ page, host }) => {
    const server = await host();
    await page.goto(`${server.url}/teachers.html`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    server.close();
    await page.goto("about:blank");
    await page.goto(`${server.url}/teachers.html`);
    await page.getByLabel("Load a list").setInputFiles("tests/fixtures/lists/school-form.xls");
    await expect(page.getByRole("heading", { name: "4 players" })).toBeVisible();
    await startTournament(page, FOUR, "Swiss", server.url);
    await page.getByLabel("Language").selectOption({ index: languages.indexOf("fil") });
    await expect(link(page, "Ranggo")).toBeVisible();
  });
});

test("a player's first visit fetches nothing of it", async ({ page }) => {
  const fetched = watchScripts(page);
  await open(page);
  expect([fetched(/congkak-game/), fetched(/round-robin/)]).toEqual([true, false]);
});

test("every screen fits 320 px in every language, and axe is clean", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  /** Runs in the page, and names the languages in which something is too wide. */
  const tooWide = async (languages) => {
    const select = document.querySelector("header select");
    const faults = [];
    for (const language of [...languages.filter((each) => each !== "en"), "en"]) {
      select.selectedIndex = languages.indexOf(language);
      select.dispatchEvent(new Event("change"));
      while (document.documentElement.lang !== language) await new Promise((resolve) => setTimeout(resolve));
      const boxes = document.querySelectorAll("html, dialog, .button, .table, .shown");
      if ([...boxes].some((box) => box.scrollWidth > box.clientWidth + 1)) faults.push(language);
    }
    return faults;
  };
  const check = async (screen, sign) => {
    await expect(page.locator(sign).first()).toBeVisible();
    expect.soft(await page.evaluate(tooWide, languages), screen).toEqual([]);
    await expectAxeClean(page, screen);
  };
  const inDialog = async (opener, screen) => {
    await opener.click();
    await check(screen, "dialog h2");
    await page.keyboard.press("Escape");
  };
  const names = [`${"W".repeat(60)} W`, ...pupils(4)];
  await page.goto("/teachers.html");
  await list(page).fill(names.map((name) => `${name}\t${name}`).join("\n"));
  await check("the list", ".found");
  await startTournament(page, names);
  await press(page, "Start timer");
  await check("tables", ".table");
  await inDialog(tables(page).first(), "a result");
  await inDialog(button(page, "More"), "more");
  await finishRound(page);
  await link(page, "Standings").click();
  await check("standings", ".standings");
  await link(page, "Players").click();
  await check("players", ".players");
  await inDialog(button(page, names[0]), "a player");
  await link(page, "Big screen").click();
  await check("the big screen", ".big-screen");
  await startTournament(page, names, "Knock-out");
  await link(page, "Bracket").click();
  await check("the bracket", ".bracket");
  await inMore(page, "Your tournaments");
  await check("the tournaments", ".kept");
});
