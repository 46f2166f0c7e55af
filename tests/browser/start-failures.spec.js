// What fails to load says why, in the player's language, and recovers.

import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { AxeBuilder } from "@axe-core/playwright";
import { languages, startWords } from "../../scripts/bundle/languages.js";
import { element, playComputer, QUICK, script, test } from "./hosts.js";
import { button, expect, game, hole, notice, openMenu } from "./support.js";

const wordsOf = (language) => startWords[language];
const english = wordsOf("en");
const message = (place) => place.locator("#cannot-start");
const quick = new URLSearchParams(QUICK);

const WAYS = {
  missing: (response) => response.writeHead(404).end(),
  "cut off": (response) => response.writeHead(200).destroy(),
  "a login page": (response) => response.writeHead(200, { "Content-Type": "text/html" }).end("\n<p>Log in"),
  endless: (response) => response.writeHead(200, { "Content-Type": "text/javascript" }).write(" "),
};

/** Starts a server that spoils the files that match `lost`, for as long as that is set. */
async function flaky(host, lost, way = "missing", page = undefined) {
  const server = { lost, spoiled: 0, open: 0 };
  const before = ({ url }, response) => {
    if (!server.lost?.test(url)) return;
    server.spoiled++;
    server.open++;
    response.on("close", () => server.open--);
    WAYS[way](response);
  };
  return Object.assign(server, await host({ before, page }));
}

test("from a disk, the page leads to the single file in every language", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 500 });
  for (const language of languages) {
    expect(Object.keys(wordsOf(language))).toEqual(Object.keys(english));
    await page.goto(`${pathToFileURL("dist/index.html")}?lang=${language}&${quick}`);
    await expect(message(page)).toContainText(wordsOf(language).disk);
    await expect(message(page)).toHaveAttribute("lang", language);
  }
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.getByRole("link", { name: "congkak.html" }).click();
  expect(await playComputer(page)).toContain("holes=4");
  await expect(message(page)).toHaveCount(0);
  for (const file of ["embed.html", "article.html"]) {
    await page.goto(`${pathToFileURL(`dist/${file}`)}`);
    await expect(message(page)).toContainText(english.disk);
  }
});

test("in a sandbox with no CORS header, so does a frame", async ({ page, visit }) => {
  await visit(`<iframe src="/?${quick}" sandbox="allow-scripts" width="700" height="450"></iframe>`);
  const frame = page.frames()[1];
  await expect(message(frame)).toContainText(english.sandbox);
  await frame.getByRole("link").click();
  await playComputer(frame);
});

for (const file of ["index.html", "congkak.html"]) {
  test(`${file} tells an old browser so`, async ({ browser, host }) => {
    const page = await browser.newPage({ locale: "tl-PH" });
    await page.addInitScript(() => delete Document.prototype.adoptedStyleSheets);
    await page.goto(`${(await host()).url}/${file}`);
    await expect(message(page)).toHaveText(wordsOf("fil").old);
    await page.close();
  });
}

test("a lost script is named in the language that she chose, and a second try plays", async ({
  page,
  host,
}) => {
  const server = await flaky(host, null);
  await page.goto(`${server.url}/?${quick}`);
  await hole(page, "S1").waitFor();
  await game(page).evaluate((element) => element.setAttribute("lang", "ms"));
  for (const lost of [/app\.js/, /part-/]) {
    server.lost = lost;
    await page.reload();
    await expect(message(page)).toContainText(wordsOf("ms").lost);
  }
  server.lost = null;
  await button(page, wordsOf("ms").again).click();
  await playComputer(page);
});

test("a slow script is named, and the message goes when it comes", async ({ page, host }) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.clock.install();
  await page.route("**/app.js", (route) => held.then(() => route.continue()));
  await page.goto(`${(await host()).url}/?${quick}`, { waitUntil: "commit" });
  await page.locator("html.guarded").waitFor({ state: "attached" });
  await page.clock.fastForward(20_000);
  await expect(message(page)).toContainText(english.lost);
  release();
  await playComputer(page);
  await expect(message(page)).toHaveCount(0);
});

test("with no script at all, the page itself speaks every language", async ({ page, host }) => {
  await page.goto((await flaky(host, /\.js$/)).url);
  for (const language of languages) await expect(page.getByText(wordsOf(language).bare)).toBeVisible();
});

for (const lost of [/app\.js/, /\.wasm$/]) {
  test(`a kiosk that loses ${lost} waits for its server, and starts by itself`, async ({ page, host }) => {
    const server = await flaky(host, lost);
    await page.clock.install();
    await page.goto(`${server.url}/?kiosk`);
    await message(page).or(notice(page)).waitFor();
    let loads = 0;
    page.on("load", () => loads++);
    server.lost = /./;
    await Promise.all([page.waitForResponse(/kiosk/), page.clock.fastForward(15_000)]);
    server.lost = null;
    await page.clock.fastForward(15_000);
    await expect(button(page, "Two players")).toBeVisible();
    expect(loads).toBe(1);
  });
}

test("an engine that stops arriving is given up, and a second try plays", async ({ page, host }) => {
  const server = await flaky(host, /\.wasm$/, "endless", script() + element());
  await page.clock.install();
  await Promise.all([page.waitForResponse(/\.wasm$/), page.goto(`${server.url}/host.html`)]);
  await expect(async () => {
    await page.clock.fastForward(20_000);
    await expect(notice(page)).toContainText("did not load", { timeout: 1000 });
  }).toPass();
  server.lost = null;
  await button(page, "Try again").click();
  await playComputer(page);
});

/** Filipino's first words, which the words of its menus import, and a browser would ask for only after them. */
function sharedPart() {
  const parts = readdirSync("dist").filter((file) => file.startsWith("part-"));
  const shared = parts.filter((file) => /SIDES:.*Timog/.test(readFileSync(`dist/${file}`, "utf8")));
  expect(shared).not.toEqual([]);
  return new RegExp(shared.join("|"));
}

for (const [what, way] of [
  ...Object.keys(WAYS).map((way) => ["a part", way]),
  ["what a part imports", "missing"],
]) {
  test(`${what} that is ${way} is reported, and fetched again on the next try`, async ({ page, host }) => {
    const server = await flaky(host, null, way, script() + element());
    const speak = (lang) => game(page).evaluate((element, lang) => element.setAttribute("lang", lang), lang);
    await page.clock.install();
    await page.goto(`${server.url}/host.html`);
    await hole(page, "S1").waitFor();
    if (what !== "a part") {
      await openMenu(page);
      await page.getByRole("dialog").waitFor();
    }
    // Otherwise the import of a part that the start has just downloaded may be the one that is spoilt.
    await page.locator('canvas[data-look="carved"]').waitFor();
    await page.waitForLoadState("networkidle");
    server.lost = what === "a part" ? /part-/ : sharedPart();
    await speak("fil");
    await expect.poll(() => server.spoiled).toBeGreaterThan(0);
    await expect(async () => {
      if (way === "endless") await page.clock.fastForward(20_000);
      await expect(notice(page).first()).toContainText("did not load", { timeout: 1000 });
    }).toPass();
    server.lost = null;
    // A file that was asked for just after the clock jumped has not been given up yet.
    await expect(async () => {
      if (way === "endless") await page.clock.fastForward(20_000);
      expect(server.open).toBe(0);
    }).toPass();
    await speak("en");
    await speak("fil");
    await expect(page.locator('[part="frame"]')).toHaveAttribute("lang", "fil");
  });
}
