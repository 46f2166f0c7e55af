import { expect, test } from "@playwright/test";
import { canvas, carved, centre, count, hole, openBoard, settled } from "./board-support.js";

test.use({ viewport: { width: 360, height: 640 } });

const boxes = (locator) =>
  locator.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
const overlap = (a, b) =>
  a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const picture = (page) => canvas(page).evaluate((element) => element.toDataURL("image/jpeg", 0.5));

async function startTogether(page) {
  await hole(page, "S2").click();
  await hole(page, "N4").click();
  await expect(count(page, "S")).not.toHaveText("0");
}

for (const holes of [2, 7, 11]) {
  test(`${holes} holes fit every screen without scrolling or overlap`, async ({ page }) => {
    await openBoard(page, { holes });
    const screens = [
      [320, 568],
      [568, 320],
      [360, 640],
      [640, 360],
      [768, 1024],
      [3840, 2160],
    ];
    for (const [width, height] of holes === 7 ? screens : screens.slice(0, -1)) {
      await page.setViewportSize({ width, height });
      await expect(async () => {
        const [board] = await boxes(canvas(page));
        expect(await canvas(page).evaluate((element) => element.width)).toBe(Math.round(board.width));
        const buttons = await boxes(page.locator("[data-hole], [data-store]"));
        const counts = await boxes(page.locator('[part="count"]'));
        for (const group of [buttons, counts])
          expect(group.some((a) => group.some((b) => overlap(a, b)))).toBe(false);
        const outside = (box) =>
          box.left < board.left ||
          box.right > board.right ||
          box.top < board.top ||
          box.bottom > board.bottom;
        expect([...buttons, ...counts].filter(outside)).toEqual([]);
        const { scrollWidth, scrollHeight } = await page.evaluate(() => {
          const { scrollWidth, scrollHeight } = document.documentElement;
          return { scrollWidth, scrollHeight };
        });
        expect([scrollWidth, scrollHeight]).toEqual([width, height]);
        // The painted bowl is 94% of its button.
        if (holes === 7 && Math.min(width, height) >= 360)
          expect(buttons[0].width * 0.94).toBeGreaterThanOrEqual(44);
      }).toPass({ timeout: 8000 });
    }
  });
}

test("dakon is mirrored, and face to face turns North's text round", async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await openBoard(page, { rules: "dakon", layout: "face-to-face" });
  expect((await centre(page, "S")).x).toBeGreaterThan((await centre(page, "N")).x);
  const facing = (name) =>
    count(page, name).evaluate((each) => new DOMMatrix(getComputedStyle(each).transform).a);
  expect([await facing("S1"), await facing("N1")]).toEqual([1, -1]);
});

test("a relay survives rotating, zooming and a tab that gets no frames", async ({ page }) => {
  await openBoard(page, { speed: "4" });
  await startTogether(page);
  await page.setViewportSize({ width: 640, height: 360 });
  const session = await page.context().newCDPSession(page);
  const zoomed = { width: 512, height: 288, deviceScaleFactor: 1.25, mobile: false };
  await session.send("Emulation.setDeviceMetricsOverride", zoomed);
  await expect.poll(() => canvas(page).evaluate((each) => each.width / each.clientWidth)).toBeCloseTo(1.25);
  await page.evaluate(() => {
    window.requestAnimationFrame = () => 1;
  });
  await settled(page);
});

test("the same picture comes back after the canvas's context is lost", async ({ page }) => {
  await openBoard(page);
  await carved(page);
  await page.waitForTimeout(100);
  const before = await picture(page);
  await canvas(page).evaluate((element) => {
    element.dispatchEvent(new Event("contextlost"));
    element.getContext("2d").reset();
    element.dispatchEvent(new Event("contextrestored"));
  });
  await carved(page);
  await expect.poll(async () => (await picture(page)) === before).toBe(true);
});

for (const ratio of [2, 3]) {
  test(`the canvas is sharp at a real pixel ratio of ${ratio}`, async ({
    playwright,
    launchOptions,
    baseURL,
  }) => {
    const args = [
      ...(launchOptions.args ?? []),
      `--force-device-scale-factor=${ratio}`,
      "--window-size=500,600",
    ];
    const browser = await playwright.chromium.launch({ ...launchOptions, args });
    const page = await browser.newPage({ viewport: null, deviceScaleFactor: undefined, baseURL });
    await openBoard(page, { rules: "congklak", speed: "instant" });
    await hole(page, "S1").click();
    await expect(count(page, "S")).toHaveText("1");
    expect(await canvas(page).evaluate((each) => each.width / each.clientWidth)).toBe(ratio);
    await browser.close();
  });
}

test("pause holds both hands, a step is one tick, skip finishes, and then no frame is drawn", async ({
  page,
}) => {
  await openBoard(page);
  const button = (name) => page.getByRole("button", { name, exact: true });
  const handfuls = page.locator(".board-handful");
  await hole(page, "S1").click();
  await hole(page, "N1").click();
  await button("Pause").click();
  await button("Step").click();
  await page.waitForTimeout(700);
  const seeds = Number(await handfuls.first().textContent());
  await button("Step").click();
  await expect(handfuls).toHaveText([`${seeds - 1}`, `${seeds - 1}`]);
  await page.waitForTimeout(700);
  await expect(handfuls).toHaveText([`${seeds - 1}`, `${seeds - 1}`]);
  await button("Skip").click();
  await settled(page);
  await carved(page);
  await page.waitForTimeout(800);
  const frames = await page.evaluate(async () => {
    let frames = 0;
    const request = window.requestAnimationFrame;
    window.requestAnimationFrame = (callback) => request(callback, frames++);
    await new Promise((resolve) => setTimeout(resolve, 500));
    return frames;
  });
  expect(frames).toBe(0);
});

test("with reduced motion the picture changes a step at a time", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openBoard(page, { record: "holes=3 from=2,0,0/7/0,0,3/6/S" });
  await carved(page);
  const pictures = await hole(page, "S1").evaluate(async (button) => {
    const seen = new Set();
    button.click();
    for (const until = performance.now() + 1200; performance.now() < until; ) {
      await new Promise(requestAnimationFrame);
      seen.add(button.getRootNode().querySelector("canvas").toDataURL("image/jpeg", 0.3));
    }
    return seen.size;
  });
  // The lift and its two seeds, then two drops and what follows them; flight would change every frame.
  expect(pictures).toBeGreaterThan(2);
  expect(pictures).toBeLessThan(10);
});

test("sound starts only after a gesture, and resumes after an interruption", async ({ page }) => {
  await page.addInitScript(() => {
    window.heard = { contexts: [], notes: 0 };
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.heard.contexts.push(this);
      }
    };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.heard.notes++;
      start.call(this, when);
    };
  });
  await openBoard(page, { rules: "congklak", sound: "on", speed: "2" });
  await hole(page, "S1").evaluate((button) => button.click());
  await settled(page);
  expect(await page.evaluate(() => window.heard.contexts.length)).toBe(0);
  await hole(page, "S3").click();
  const notes = () => page.evaluate(() => window.heard.notes);
  await expect.poll(notes).toBeGreaterThan(0);
  await page.evaluate(async () => {
    await window.heard.contexts[0].suspend();
    window.heard.notes = 0;
  });
  await expect.poll(notes).toBeGreaterThan(0);
});
