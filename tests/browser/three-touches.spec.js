import { farAway } from "./online-support.js";
import { button, expect, hole, open, openNewGame, pick, press, startGame, test } from "./support.js";

const PRESETS = ["congkak", "jongkak", "malaysia", "sungka", "congklak", "dakon"];
const OPPONENTS = ["Tiung", "Siput", "Monyet", "Buaya", "Harimau", "Kancil"];

/** Every feature, by how its name begins, under the one or two touches that bring it under her finger. */
const FEATURES = {
  Play: [...OPPONENTS, "Classic", "Race", "Fair pair", "Start"],
  "Play, Beside me": ["Your name", "Friend's name", "Face to face"],
  "Play, Far away": ["Your name", "Time for each choice", "Join a tournament", "Invite"],
  "Play, Change": [
    ...PRESETS,
    "One round",
    "Traditional",
    "Holes in",
    "Seeds in",
    "Fair start",
    "Rules one by one",
  ],
  Menu: ["Sound", "Puzzles", "Today's puzzle", "Voyage", "Junk", "Naga", "Bird", "For teachers"],
  "Menu, Learn": ["How to play", "Lessons", "Congak drills", "The story"],
  "Menu, My games": [
    "My progress",
    "Saved games",
    "Play far away",
    "Review this",
    "Analysis board",
    "Share or load",
    "Resign",
  ],
  "Menu, Language": ["Melayu", "தமிழ்"],
  "Menu, Settings": [
    ...[
      "Teak",
      "Cowries",
      "Instant",
      "Show the counts",
      "Show where",
      "Sow by hand",
      "Face to face",
      "Letter and",
    ],
    ...["Keys", "Your data", "Privacy", "Accessibility"],
  ],
};

const controls = (page) => page.locator('[part="toolbar"] button');

test("every feature is within three touches, and no sheet resizes the board or says South", async ({
  page,
}) => {
  await farAway()(page);
  const sheet = page.getByRole("dialog");
  const named = (start) =>
    sheet.locator("button, a, label, summary").filter({ hasText: new RegExp(`^\\s*${start}`) });
  const board = await page.locator('[part="board"]').boundingBox();
  for (const [way, features] of Object.entries(FEATURES)) {
    const [first, second, third] = way.split(", ");
    expect(third).toBeUndefined();
    await press(page, first);
    if (second) await named(second).click();
    for (const feature of features) await expect(named(feature), `${way}, ${feature}`).toBeVisible();
    await expect(sheet).not.toContainText(/South|North|v=1/);
    expect(await page.locator('[part="board"]').boundingBox()).toEqual(board);
    await page.keyboard.press("Escape");
  }
});

test("four worded controls stand under the board, and the others come when they apply", async ({ page }) => {
  await open(page, { north: "human", rules: "congklak", speed: "0.01" });
  await expect(controls(page)).toHaveText(["Play", "Undo", "Hint", "Menu"]);
  await hole(page, "S3").click();
  await expect(controls(page)).toHaveText(["Play", "Pause", "Skip", "Menu"]);
  await press(page, "Pause");
  await expect(controls(page)).toHaveText(["Play", "Resume", "Step", "Menu"]);
  await press(page, "Resume", "Skip", "Undo", "Redo");
  await expect(button(page, "Redo")).toHaveCount(0);

  const game = page.locator("congkak-game");
  await game.evaluate((element) => element.setAttribute("controls", "pause sound language"));
  await expect(controls(page)).toHaveText(["Pause", "Sound", "Language"]);
});

test("an answer moves no other question, and Start plays what was answered", async ({ page }) => {
  await open(page, { rules: "congklak" });
  await openNewGame(page);
  const places = () =>
    Promise.all(["Computer", "Classic"].map((name) => page.getByRole("radio", { name }).boundingBox()));
  await pick(page, "Buaya");
  const before = await places();
  await pick(page, "Beside me");
  expect(await places()).toEqual(before);
  await pick(page, "Computer", "Race");
  await startGame(page);
  await expect(page.locator('congkak-game[north="3"][pace="race"]')).toBeAttached();
  expect(await page.locator("congkak-game").evaluate(({ record }) => record)).toContain("opening=together");
});
