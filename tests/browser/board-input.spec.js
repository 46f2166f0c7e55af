import { centre, count, fingers, openBoard } from "./board-support.js";
import { expect, hole, record, settled, test } from "./support.js";

test.use({ viewport: { width: 640, height: 400 }, hasTouch: true });

const landing = (page) => page.locator("[data-landing]");
/** South's four seeds in S1 go to S2, past the burnt S3, then to her store, N1 and N2. */
const BURNT = { record: "holes=3 from=4,0,x/5/0,0,3/6/S", sowing: "hand", speed: "4" };

test("two people tap at the same moment beside a resting palm", async ({ page }) => {
  await openBoard(page, { speed: "instant" });
  const touch = await fingers(page);
  const palm = await centre(page, "S7");
  await touch.put(0, { ...palm, radiusX: 40, radiusY: 40 });
  await page.waitForTimeout(600);
  await touch.put(0, { x: palm.x - 10, y: palm.y + 30 });
  await touch.put(1, await centre(page, "S2"));
  await touch.put(2, await centre(page, "N4"));
  await touch.lift(1);
  await touch.lift(2);
  await expect.poll(() => record(page)).toMatch(/S2 N4$/);
  await touch.lift(0);
  await settled(page);
  expect(await record(page)).toMatch(/S2 N4$/);
});

test("a tap, a click, a key and a screen reader each choose once", async ({ page }) => {
  // Each of these holes ends in the store, so a second press would be heard as a refusal or a choice.
  await openBoard(page, { record: "holes=5 seeds=2 from=1,4,3,2,1/0/1,2,2,2,2/0/S", speed: "instant" });
  const presses = [
    () => hole(page, "S5").tap(),
    () => hole(page, "S4").click(),
    () => hole(page, "S5").press("Space"),
    () => hole(page, "S3").evaluate((button) => button.click()),
  ];
  for (const [i, press] of presses.entries()) {
    await press();
    await expect(count(page, "S")).toHaveText(`${i + 1}`);
    await settled(page);
  }
  expect(await record(page)).toMatch(/\/S S5 S4 S5 S3$/);
});

test("hover, focus and a long press preview the first handful without playing it", async ({ page }) => {
  await openBoard(page, { rules: "congklak" });
  await hole(page, "S1").hover();
  await expect(landing(page)).toHaveAttribute("data-store", "S");
  await page.mouse.move(0, 0);
  await hole(page, "S2").focus();
  await page.keyboard.press("ArrowLeft");
  await expect(landing(page)).toHaveAttribute("data-hole", "N2");
  await hole(page, "S3").blur();
  const touch = await fingers(page);
  await touch.put(0, await centre(page, "S6"));
  await expect(landing(page)).toHaveAttribute("data-hole", "N5");
  await touch.lift(0);
  await expect(landing(page)).toHaveCount(0);
  expect(await record(page)).not.toMatch(/S\d/);
});

test("the preview and the counts can be turned off, and the names still give the counts", async ({
  page,
}) => {
  await openBoard(page, { rules: "congklak", preview: "off", counts: "off", speed: "instant" });
  await hole(page, "S1").hover();
  await expect(landing(page)).toHaveCount(0);
  await hole(page, "S1").click();
  await expect(count(page, "S2")).toBeHidden();
  await expect(hole(page, "S2")).toHaveAccessibleName(/8/);
});

test("arrow keys follow the screen, sideways and upright", async ({ page }) => {
  await openBoard(page);
  const walk = async (steps) => {
    await hole(page, "S6").focus();
    for (const [key, place] of steps) {
      await page.keyboard.press(`Arrow${key}`);
      await expect(hole(page, place)).toBeFocused();
    }
  };
  await walk([
    ["Up", "N2"],
    ["Left", "N1"],
    ["Down", "S7"],
    ["Left", "S"],
    ["Right", "S7"],
  ]);
  await page.setViewportSize({ width: 360, height: 640 });
  await expect.poll(async () => (await centre(page, "S1")).x - (await centre(page, "S7")).x).toBe(0);
  await walk([
    ["Left", "N2"],
    ["Down", "N1"],
    ["Right", "S7"],
    ["Up", "S6"],
  ]);
});

test("by hand, a wrong place is refused and a seed in a burnt hole is confiscated", async ({ page }) => {
  await openBoard(page, BURNT);
  const tapAt = async (name) => page.touchscreen.tap(...Object.values(await centre(page, name)));
  await tapAt("S1");
  await expect(hole(page, "S2")).toHaveAttribute("data-next");
  await tapAt("N3");
  await expect(count(page, "N3")).toHaveText("3");
  await tapAt("S2");
  await expect(hole(page, "S")).toHaveAttribute("data-next");
  await tapAt("S3");
  await expect(count(page, "N")).toHaveText("7");
  await tapAt("S");
  await tapAt("N1");
  await settled(page);
  expect(await record(page)).toMatch(/S1x2$/);
});

test("by hand, one drag sows the handful and passes over a burnt hole", async ({ page }) => {
  await openBoard(page, BURNT);
  await hole(page, "S1").tap();
  await expect(hole(page, "S2")).toHaveAttribute("data-next");
  const touch = await fingers(page);
  for (const place of ["S1", "S2", "S3", "S", "N1", "N2"]) await touch.put(0, await centre(page, place));
  await touch.lift(0);
  await settled(page);
  expect(await record(page)).toMatch(/ S1$/);
});

test("by hand, the keyboard's focus goes along with the seeds", async ({ page }) => {
  await openBoard(page, BURNT);
  for (const place of ["S1", "S2", "S", "N1", "N2"]) {
    if (place === "S1") await hole(page, place).focus();
    await expect(hole(page, place)).toBeFocused();
    await page.keyboard.press("Enter");
  }
  await settled(page);
  await expect(count(page, "N2")).toHaveText("1");
});
