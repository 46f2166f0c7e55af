// One exhibit file in the element, the app and the kiosk.
import { readFileSync } from "node:fs";
import { expectAxeClean, SIZES } from "./access-support.js";
import { element, listen, playComputer, script, test } from "./hosts.js";
import {
  expect,
  fromMenu,
  game,
  hole,
  notice,
  openMenu,
  press,
  record,
  result,
  untilKioskReloads,
} from "./support.js";

const WHOLE = JSON.parse(readFileSync("tests/fixtures/exhibit-v1.json", "utf8"));
const { photo: _, ...CARVED } = { ...WHOLE, carving: "junk" };
const START = "v=1 rules=malaysia holes=4 seeds=2 rounds=1 lap=no";

const plaque = (page) => page.locator('[part="plaque"]');
const frame = (page) => page.locator('[part="frame"]');
const options = async (page) => (await record(page)).split(" ").sort();

/** Serves `served.text`, or `served.file`, as /exhibit.json. With neither, it is missing. */
const serving = (served) => ({
  before(request, response) {
    const body = served.text ?? JSON.stringify(served.file);
    if (request.url === "/exhibit.json" && body) response.writeHead(200).end(body);
  },
});

test("the element shows her words as text, plays her game, and offers only what she does", async ({
  page,
  visit,
}) => {
  const title = { ...WHOLE.title, en: '<img src="x">&amp;' };
  const text = Buffer.from(`\ufeff${JSON.stringify({ ...WHOLE, title })}`, "utf16le");
  await visit(script() + element({ exhibit: "exhibit.json", speed: "instant" }), serving({ text }));
  await expect(plaque(page)).toContainText(title.en);
  await expect(plaque(page).locator("img")).toHaveCount(1);
  await expect(frame(page)).toHaveCSS("background-color", "rgb(244, 239, 230)");
  await hole(page, "S4").waitFor();
  expect(await options(page)).toEqual(START.split(" ").sort());

  await press(page, "About this board");
  await expect(page.getByRole("dialog")).toContainText("About 1900.");
  await press(page, "Close");
  await openMenu(page);
  await expect(page.locator('[data-door="learn"]')).toContainText("lessons");
  await expect(page.getByRole("button", { name: /puzzle|drills|Review|Analysis/i })).toHaveCount(0);
  await expect(page.getByRole("group", { name: "Carving" })).toHaveCount(0);
  await press(page, "Settings");
  await expect(page.getByRole("group", { name: /Carving|Wood|Counters/ })).toHaveCount(1);
  await press(page, "Go back", "Language");
  await expect(page.getByRole("group", { name: "Language" }).getByRole("radio")).toHaveCount(2);
  await press(page, "Close");
  await playComputer(page);
  await expect(result(page).locator(".actions button")).toHaveCount(1);
  await expect(result(page)).not.toContainText(/Review|mistake/);
  await expect(notice(page)).toHaveCount(0);

  await game(page).evaluate((element) => element.setAttribute("lang", "id"));
  await expect(plaque(page).locator('[lang="ms"]')).toHaveText("Papan kampung");
});

test("no board is built before her file, and the page's own attributes and colours win", async ({
  page,
  visit,
}) => {
  const asked = new Promise((resolve) => page.route("**/exhibit.json", resolve));
  const own = element({ exhibit: "exhibit.json", seeds: "3", rules: "dakon rounds=2" });
  const engine = page.waitForResponse(/engine-.*wasm/);
  await visit(`${script()}<style>congkak-game{--congkak-background:#102030}</style>${own}`);
  const [route] = await Promise.all([asked, engine]);
  await expect(page.locator("canvas")).toHaveCount(0);
  await route.fulfill({ json: CARVED });
  await hole(page, "S4").waitFor();
  expect(await options(page)).toEqual(["holes=4", "rounds=2", "rules=dakon", "seeds=3", "v=1"]);
  await expect(frame(page)).toHaveCSS("background-color", "rgb(16, 32, 48)");

  await game(page).evaluate((element) => element.removeAttribute("exhibit"));
  await expect(plaque(page)).toHaveCount(0);
  await expect(hole(page, "S7")).toBeVisible();
});

test("what the engine or the browser refuses is named too, and the rest is played", async ({
  page,
  visit,
}) => {
  const errors = await listen(page, "congkak-error");
  const broken = "data:image/png;base64,AAAA";
  const file = { ...WHOLE, rules: "dakon brun=no", logo: broken, photo: { ...WHOLE.photo, image: broken } };
  await visit(`${script()}<script type="application/json" id="mine">${JSON.stringify(file)}</script>
    ${element({ exhibit: "#mine" })}`);
  await expect(notice(page)).toContainText(['"logo"', '"photo"', /"rules".*brun/]);
  await hole(page, "S4").waitFor();
  expect(await errors()).toHaveLength(3);
  expect(await record(page)).toContain("rules=dakon");
});

test("the app takes her game and languages over what it remembers, and only from its own site", async ({
  page,
  host,
}) => {
  const file = { ...CARVED, languages: ["ms"], activities: [] };
  const [ours, theirs] = [await host(serving({ file })), await host(serving({ file }))];
  await page.goto(ours.url);
  await hole(page, "S7").click();
  await page.goto(`${ours.url}/?exhibit=exhibit.json`);
  await expect(frame(page)).toHaveAttribute("lang", "ms");
  await hole(page, "S4").waitFor();
  expect(await options(page)).toEqual(START.split(" ").sort());
  await expect(page.locator('[data-control="language"], .offer')).toHaveCount(0);
  await openMenu(page);
  await expect(page.locator(".last button")).toHaveText(["Tetapan", "Untuk guru"]);
  await expect(page.locator('[data-door="voyage"]')).toHaveCount(0);

  for (const exhibit of [
    `${theirs.url}/exhibit.json`,
    `data:,${JSON.stringify({ version: 1, title: WHOLE.title })}`,
  ]) {
    await page.goto(`${ours.url}/?${new URLSearchParams({ exhibit })}`);
    await expect(notice(page).first()).toContainText("must be on the same site");
    await expect(plaque(page)).toHaveCount(0);
  }
});

test("every screen can be read in colours that could not be", async ({ page, host }) => {
  const served = {};
  const { url } = await host(serving(served));
  for (const [index, grey] of ["#fff", "#707070"].entries()) {
    served.file = { ...CARVED, colours: { background: grey, text: grey, accent: grey, mat: grey } };
    await page.setViewportSize(SIZES[index]);
    await page.goto(`${url}/?exhibit=exhibit.json&lang=en`);
    await hole(page, "S4").waitFor();
    await expectAxeClean(page, `${grey}: board`);
    for (const name of ["About this board", "Play"]) {
      await press(page, name);
      await page.getByRole("dialog").waitFor();
      await expectAxeClean(page, `${grey}: ${name}`);
      await press(page, "Close");
    }
  }
});

test("a kiosk plays though its file never arrives, and takes the file once it does", async ({
  page,
  host,
}) => {
  const { url } = await host(serving({ file: { ...CARVED, wod: "teak" } }));
  const asked = new Promise((resolve) => page.route("**/exhibit.json", resolve, { times: 1 }));
  await page.clock.install();
  // The engine's download must be over before the time is up.
  const engine = page.waitForEvent("requestfinished", (request) => request.url().endsWith(".wasm"));
  await page.goto(`${url}/?kiosk&exhibit=exhibit.json&speed=0.5`);
  await Promise.all([asked, engine]);
  await page.clock.fastForward(21_000);
  await expect(notice(page)).toHaveText('The exhibit file "exhibit.json" did not load.');
  await hole(page, "S7").waitFor();

  await untilKioskReloads(page);
  await expect(frame(page)).toHaveAttribute("lang", "ms");
  await expect(page.getByText("Papan kampung").first()).toBeVisible();
  await expect(notice(page)).toContainText('"wod"');
  await expect(hole(page, "S5")).toHaveCount(0);
});

test("the site's own exhibit is not waited for, and when late spares the game that she has begun", async ({
  page,
  host,
}) => {
  const { url } = await host(serving({ file: CARVED }));
  const asked = new Promise((resolve) => page.route("**/exhibit.json", resolve, { times: 1 }));
  await page.goto(`${url}/?north=human&speed=instant&lang=en`);
  await hole(page, "S1").click();
  const begun = await record(page);
  await (await asked).continue();
  await expect(plaque(page)).toContainText("A village board");
  expect(await record(page)).toBe(begun);
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("the plain address shows the site's exhibit, also offline, until she takes it away", async ({
    page,
    host,
  }) => {
    const served = { file: CARVED };
    const { url } = await host(serving(served));
    await page.goto(`${url}/`);
    await expect(plaque(page)).toContainText("A village board");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.route("**/exhibit.json", (route) => route.abort());
    await page.reload();
    await hole(page, "S4").waitFor();
    await expect(plaque(page)).toContainText("A village board");
    await page.unrouteAll();
    served.file = undefined;
    await page.reload();
    await hole(page, "S4").waitFor();
    await expect(plaque(page).or(notice(page))).toHaveCount(0);
  });

  test("a named exhibit goes into the installed app's address and into links", async ({ page, host }) => {
    const { url } = await host(serving({ file: CARVED }));
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.goto(`${url}/?exhibit=exhibit.json&lang=en`);
    const session = await page.context().newCDPSession(page);
    await expect
      .poll(async () => (await session.send("Page.getAppManifest")).manifest.startUrl)
      .toBe(`${url}/?exhibit=exhibit.json`);
    await fromMenu(page, "Share or load a game", "Copy link");
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toContain("?exhibit=exhibit.json&");
  });

  test("the app picks up her edits, and keeps the last good file", async ({ page, host }) => {
    const served = { file: CARVED };
    const server = await host(serving(served));
    await page.goto(`${server.url}/?exhibit=exhibit.json&lang=en`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    served.file = { ...CARVED, title: { en: "Edited" } };
    await page.reload();
    await expect(plaque(page)).toContainText("Edited");
    served.text = "<html>Sign in";
    await page.reload();
    await expect(notice(page)).toHaveText("That is not an exhibit file.");
    await expect(plaque(page)).toContainText("Edited");
    server.close();
    await page.reload();
    await hole(page, "S4").waitFor();
    await expect(plaque(page)).toContainText("Edited");
    await expect(notice(page)).toHaveCount(0);
  });
});
