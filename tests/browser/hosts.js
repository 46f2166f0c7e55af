// Other people's pages and servers, all on loopback.
import { readdirSync, readFileSync } from "node:fs";
import { serve } from "../../scripts/server.js";
import { test as base, expect, result } from "./support.js";

export const CORS = { "Access-Control-Allow-Origin": "*" };

/** A small, quick round against the computer. */
export const QUICK = { holes: "4", seeds: "2", rounds: "1", speed: "instant" };

export const script = (from = "") => `<script type="module" src="${from}/congkak.js"></script>`;

export const element = (attributes = QUICK) =>
  `<congkak-game ${Object.entries(attributes)
    .map(([name, value]) => `${name}="${value}"`)
    .join(" ")}></congkak-game>`;

/** Starts a server of the release build, with `page` as /host.html. */
export const serveHost = ({ page, headers = {}, before, folder } = {}) =>
  serve({
    folder,
    before(request, response) {
      response.setHeaders(new Headers(headers));
      if (request.url !== "/host.html") return before?.(request, response);
      response.writeHead(200, { "Content-Type": "text/html" });
      response.end(`<!doctype html><html lang="en"><title>Host</title><body>${page}`);
    },
  });

export const test = base.extend({
  /** Starts a host's server. The test fails if the browser asks anything of one not started this way. */
  host: async ({ context }, use) => {
    const servers = [];
    const asked = [];
    context.on("request", (request) => asked.push(request.url()));
    await use(async (options) => {
      const server = await serveHost(options);
      servers.push(server);
      return server;
    });
    for (const server of servers) server.close();
    const ours = (url) => !url.startsWith("http") || servers.some((each) => url.startsWith(`${each.url}/`));
    expect(asked.filter((url) => !ours(url))).toEqual([]);
  },

  /** Opens a host's page that has this markup in it. */
  visit: async ({ page, host }, use) => {
    await use(async (markup, options) => {
      const server = await host({ page: markup, ...options });
      await page.goto(`${server.url}/host.html`);
      return server;
    });
  },
});

/** Clicks through a match in a page, a frame or one element, and checks that the computer played in it. */
export async function playComputer(place, game = place.locator("congkak-game")) {
  const next = game.locator("[data-legal]").or(result(game)).first();
  await game.scrollIntoViewIfNeeded();
  for (await next.waitFor(); !(await result(game).count()); await next.waitFor()) await next.click();
  const record = await game.evaluate((element) => element.record);
  expect(record).toMatch(/ N\d/);
  return record;
}

/** Counts, in `window.answers`, the advice that arrives from workers. Call it before the page opens. */
export const countAnswers = (page) =>
  page.addInitScript(() => {
    window.answers = 0;
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener("message", ({ data }) => data?.hole && window.answers++);
      }
    };
  });

export const answers = (place) => place.evaluate(() => window.answers);

/** Collects the details of one kind of event, and returns a way to read them. Call it before the page opens. */
export async function listen(page, type) {
  await page.addInitScript((type) => {
    window[type] = [];
    addEventListener(type, (event) =>
      window[type].push(event.detail ?? event.data ?? event.violatedDirective),
    );
  }, type);
  return () => page.evaluate((type) => window[type], type);
}

/** Each part that is loaded only when it is wanted, in a language of its own, and what shows that it works. */
const PARTS = [
  [{ lang: "ms", lesson: "" }, ".says"],
  [{ lang: "id", puzzle: "daily" }, ".says"],
  [{ lang: "fil", story: "" }, ".story svg"],
  [{ lang: "en", record: "holes=4 seeds=2 rounds=1 S1 N2", review: "" }, ".plot [data-proved]"],
];

/** Tries every part and language. `open` shows a board with the given attributes. */
export async function tourParts(page, open) {
  for (const [attributes, sign] of PARTS) {
    await open(attributes);
    await expect(page.locator(`[part="frame"][lang="${attributes.lang}"] ${sign}`).first()).toBeAttached();
    await expect(page.locator('[part="notice"]')).toHaveCount(0);
  }
}

/** Opens the app at an address, with a parameter that it has never seen as well. */
export const byLink = (page, address) => (attributes) =>
  page.goto(`${address}?${new URLSearchParams({ ...attributes, utm_source: attributes.lang })}`);

/** Swaps the page's element for a new one. */
export const byElement = (page) => (attributes) =>
  page.evaluate((markup) => {
    document.querySelector("congkak-game").outerHTML = markup;
  }, element(attributes));

/** The files of dist/ that are packs of puzzles. */
export const puzzlePacks = () =>
  readdirSync("dist").filter(
    (file) =>
      /^part-/.test(file) && /\{id:.73|\{id:.\d{3,4}.,record:/.test(readFileSync(`dist/${file}`, "utf8")),
  );

/** Waits until the app has kept a newcomer's six packs, and two of daily puzzles. Returns all that it has. */
export async function keptPacks(page) {
  const packs = puzzlePacks();
  const kept = () =>
    page.evaluate(async (packs) => {
      const found = await Promise.all(packs.map((file) => caches.match(file, { ignoreVary: true })));
      return packs.filter((_, i) => found[i]);
    }, packs);
  await expect.poll(async () => (await kept()).length).toBeGreaterThanOrEqual(8);
  return kept();
}

/** Hundreds of files, and on a kiosk beside a game in play. */
export const INSTALLING = { timeout: 80_000 };

/** Opens the app, and waits until its service worker has taken over. */
export async function install(page, address) {
  await page.goto(address);
  const own = new URL("sw.js", address).href;
  const controller = () => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL);
  await expect.poll(controller, INSTALLING).toBe(own);
}
