// Two people on their own devices, and a real server between them.
import { connect, createServer } from "node:net";
import { startServer } from "./server.js";
import { test as base, button, expect, fromMenu, press } from "./support.js";

export const SMALL = { holes: "3", seeds: "2", rounds: "2", rules: "burn=no", speed: "instant" };

/** A line to the server that can be cut. */
async function line(server) {
  const sockets = new Set();
  const state = { cut: false };
  const proxy = createServer((near) => {
    if (state.cut) return near.destroy();
    const far = connect(new URL(server.url).port, "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on("data", (data) => to.write(data));
      from.on("close", () => sockets.delete(from) && to.end());
      from.on("error", () => {});
    }
  });
  await new Promise((resolve) => proxy.listen(0, "127.0.0.1", resolve));
  const set = (changes) => {
    Object.assign(state, changes);
    if (state.cut) for (const socket of sockets) socket.destroy();
  };
  const close = () => {
    set({ cut: true });
    proxy.close();
  };
  return { url: `http://127.0.0.1:${proxy.address().port}`, set, close };
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = await startServer({ site: "dist" });
    await use(server);
    await server.close();
  },

  /** Opens a page on another device, which has its own `line` to the server. */
  device: async ({ browser, server }, use) => {
    const opened = [];
    const errors = [];
    await use(async (options) => {
      const context = await browser.newContext({ viewport: { width: 360, height: 640 }, ...options });
      context.on("weberror", (error) => errors.push(error.error().stack));
      const page = Object.assign(await context.newPage(), { line: await line(server) });
      opened.push(page);
      return page;
    });
    for (const page of opened) {
      await page.context().close();
      page.line.close();
    }
    expect(errors).toEqual([]);
  },
});

export const presence = (page) => page.locator(".presence");

/** From a page that shows a board: invites somebody, and returns the link. */
export async function invite(page, choose) {
  await fromMenu(page, "Play far away");
  await choose?.();
  await press(page, "Invite");
  return page.getByLabel("Link", { exact: true }).inputValue();
}

/** Opens a link over a device's own line. */
export const follow = (page, link) => page.goto(`${page.line.url}/${new URL(link).search}&speed=instant`);

/** A host and her guest, both seated. */
export async function pair(device, parameters = SMALL, choose = undefined) {
  const [south, north] = [await device(), await device()];
  await south.goto(`${south.line.url}/?${new URLSearchParams(parameters)}`);
  const link = await invite(south, choose && (() => choose(south)));
  await follow(north, link);
  await press(north, "Take your seat");
  await expect(presence(south)).toHaveText("Your friend is here.");
  await expect(presence(north)).toHaveText("Your friend is here.");
  return { south, north, link, id: new URL(link).searchParams.get("online").slice(0, 22) };
}

/** Lifts a hole if it is her turn. */
export async function move(page) {
  const legal = page.locator("[data-legal]");
  if (await legal.count())
    await legal
      .last()
      .click({ timeout: 2000 })
      .catch(() => {});
}

export async function playOut(...pages) {
  const over = async (page) => (await button(page, "Review").count()) > 0;
  while (!(await Promise.all(pages.map(over))).every(Boolean)) await Promise.all(pages.map(move));
}

/**
 * For the list of screens: opens the app on a server that lasts as long as the page.
 * If `seated`, she has first joined a game with a clock, in which her host has chosen. If `seeker`, somebody is waiting.
 */
export const farAway =
  ({ seated, seeker } = {}) =>
  async (page) => {
    const server = await startServer({ site: "dist" });
    page.once("close", () => server.close());
    const post = (path, body) =>
      fetch(`${server.url}/api/${path}`, {
        method: "POST",
        headers: { Authorization: `Bearer ${"s".repeat(22)}`, "Content-Type": "application/json" },
        body: JSON.stringify(body),
      }).then((response) => response.json());
    if (seated) {
      const { id, invite } = await post("games", { seconds: 86_400 });
      await page.goto(`${server.url}/?online=${id}.${invite}.join`);
      await press(page, "Take your seat");
      await button(page, "Greet").waitFor();
      await post(`games/${id}/actions`, { action: "S1", at: 0 });
    } else await page.goto(server.url);
    if (seeker) await post("seeks", {});
  };
