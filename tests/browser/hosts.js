// Other people's pages and servers, all on loopback.
import { serve } from "../../scripts/server.js";
import { test as base, expect } from "./support.js";

export const CORS = { "Access-Control-Allow-Origin": "*" };

/** A small, quick round against the computer. */
export const QUICK = { holes: "4", seeds: "2", rounds: "1", speed: "instant" };

export const script = (from = "") => `<script type="module" src="${from}/congkak.js"></script>`;

export const element = (attributes = QUICK) =>
  `<congkak-game ${Object.entries(attributes)
    .map(([name, value]) => `${name}="${value}"`)
    .join(" ")}></congkak-game>`;

export const test = base.extend({
  /**
   * Starts a server of the release build, with `page` as /host.html, and returns its address.
   * The test fails if the browser asks anything of a server that was not started this way.
   */
  host: async ({ context }, use) => {
    const servers = [];
    const asked = [];
    context.on("request", (request) => asked.push(request.url()));
    await use(async ({ page, headers = {}, before, folder } = {}) => {
      const server = await serve({
        folder,
        before(request, response) {
          response.setHeaders(new Headers(headers));
          if (request.url !== "/host.html") return before?.(request, response);
          response.writeHead(200, { "Content-Type": "text/html" });
          response.end(`<!doctype html><html lang="en"><title>Host</title><body>${page}`);
        },
      });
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
  const result = game.locator('[part="result"]');
  const next = game.locator("[data-legal]").or(result).first();
  await game.scrollIntoViewIfNeeded();
  for (await next.waitFor(); !(await result.count()); await next.waitFor()) await next.click();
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
        this.addEventListener("message", ({ data }) => data.value?.hole && window.answers++);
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

/** Opens the app in every language, and each part that is loaded only when it is wanted. */
export async function tourParts(page, address) {
  const parts = { ms: "lesson", id: "puzzle", fil: "story", en: "record=S1+N1&review" };
  for (const [lang, part] of Object.entries(parts)) {
    await page.goto(`${address}?lang=${lang}&${part}&never=${lang}-before`);
    await expect(page.locator('[part="frame"]')).toHaveAttribute("lang", lang);
    await page.locator('[part="panel"]').waitFor({ state: "attached" });
    await expect(page.locator('[part="notice"]')).toHaveCount(0);
  }
}
