import { canvas, carved, centre, count, openBoard } from "./board-support.js";
import { expect, game, hole, settled, test } from "./support.js";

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
  await page.setViewportSize({ width: 360, height: 640 });
  await expect.poll(async () => (await centre(page, "S1")).x - (await centre(page, "S7")).x).toBe(0);
  expect((await hole(page, "S1").boundingBox()).width).toBeGreaterThanOrEqual(44);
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

test("a board that changes while it is hidden plays on, and is right when it is shown", async ({ page }) => {
  await openBoard(page, { rules: "congklak", holes: 3, speed: "4" });
  const hide = (hidden) =>
    game(page).evaluate((element, on) => element.toggleAttribute("hidden", on), hidden);
  await hide(true);
  await game(page).evaluate((element) => {
    element.record = "rules=congklak holes=9 seeds=2";
    element.shadowRoot.querySelector('[data-hole="S8"]').click();
  });
  await expect(count(page, "S")).toHaveText("1");
  await hide(false);
  await settled(page);
  await carved(page);
  await page.waitForTimeout(1000);
  const marbles = await picture(page);
  const useCounters = (name) =>
    game(page).evaluate((element, value) => element.setAttribute("counters", value), name);
  await hide(true);
  await page.waitForTimeout(100);
  await useCounters("saga");
  await hide(false);
  await expect.poll(async () => (await picture(page)) === marbles).toBe(false);
});

test("sowing leaves no trail, and the same picture comes back after the context is lost", async ({
  page,
}) => {
  // A relay, a pass through the store and a capture, beside a burnt hole.
  await openBoard(page, { record: "holes=3 seeds=5 from=1,4,x/9/3,3,3/7/S", speed: "2" });
  await carved(page);
  await hole(page, "S1").click();
  await settled(page);
  await page.waitForTimeout(1000);
  const pixels = await canvas(page).evaluateHandle((element) => {
    const pen = element.getContext("2d");
    const read = () => pen.getImageData(0, 0, element.width, element.height).data;
    const before = read();
    element.dispatchEvent(new Event("contextlost"));
    pen.reset();
    element.dispatchEvent(new Event("contextrestored"));
    return { before, read };
  });
  await carved(page);
  const changed = ({ before, read }) => read().filter((value, i) => Math.abs(value - before[i]) > 8).length;
  await expect.poll(() => pixels.evaluate(changed)).toBe(0);
});

test("each kind of counter has its own look, and changing it moves no seed", async ({ page }) => {
  await openBoard(page);
  await carved(page);
  const pictures = [];
  for (const counters of ["tamarind", "saga", "cowries", "marbles", "tamarind"]) {
    await game(page).evaluate((element, value) => element.setAttribute("counters", value), counters);
    pictures.push(await picture(page));
  }
  expect(pictures.map((each) => pictures.indexOf(each))).toEqual([0, 1, 2, 3, 0]);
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
