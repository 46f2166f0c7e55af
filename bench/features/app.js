// What a player does in the app, as her games pile up and a match grows long.
import { Game } from "#wasm";
import { longRecord } from "../../tests/long-record.js";
import { CONSTANT, feature, randomPlay, times } from "../harness.js";
import { newPage } from "../page.js";

feature("saved games", "page", [1000, "games"], async ({ browser, url, size, report }) => {
  const records = times(size, (seed) => randomPlay("rules=congkak rounds=3", seed).record);
  const saves = records.map((record, id) => [
    `game:${id}`,
    { id: `${id}`, record, south: "human", north: "human", over: true, at: 1.7e12 + id * 36e5 },
  ]);
  const buffer = Buffer.from(
    JSON.stringify({ format: "congkak-data", version: 1, values: Object.fromEntries(saves) }),
  );
  const { page, cost, costOfPress, shown, carved, button } = await newPage(browser);
  await page.goto(url).then(carved);
  await button("Menu").click();
  await button("Settings").click();
  await button("Your data").click();
  const choose = () =>
    page.locator("#import").setInputFiles({ name: "a.json", mimeType: "application/json", buffer });
  report("import", await cost(() => choose().then(() => shown("text=Imported."))));
  report("export", await costOfPress("Export", () => page.waitForEvent("download")));
  report("open the app", await cost(() => page.reload().then(carved)), CONSTANT);
  await button("Menu").click();
  await page.locator('[data-door="games"]').click();
  report("list", await costOfPress("Saved games", () => shown(".saved")), CONSTANT);
});

feature("puzzle rating", "page", [300, "tries"], async ({ browser, url, size, report }) => {
  const tries = times(size, (index) => [73 + index, 1000, Number(index % 10 < 7), 1.7e12 + index * 6e4]);
  const values = { puzzles: { tries } };
  const buffer = Buffer.from(JSON.stringify({ format: "congkak-data", version: 1, values }));
  const { page, cost, shown, carved, button } = await newPage(browser);
  await page.goto(url).then(carved);
  for (const name of ["Menu", "Settings", "Your data"]) await button(name).click();
  await page.locator("#import").setInputFiles({ name: "a.json", mimeType: "application/json", buffer });
  await shown("text=Imported.");
  await page.reload().then(carved);
  await button("Menu").click();
  const open = () => page.locator('[data-door="puzzles"]').click();
  report("open a puzzle", await cost(() => open().then(() => shown(".says small"))));
});

/** Runs in the page. Presses each hole, and lets it be drawn. */
async function press(game, holes) {
  for (const hole of holes) {
    const played = new Promise((resolve) => game.addEventListener("congkak-change", resolve, { once: true }));
    game.shadowRoot.querySelector(`[data-hole="${hole}"]`).click();
    await played;
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  }
}

feature("long match", "page", [90, "rounds"], async ({ browser, url, size, report }) => {
  const match = new Game(longRecord(Game, { rounds: size + 1 }));
  const { moments, moves } = match.round(size + 1);
  const holes = moves.flatMap((move) => move.holes).slice(0, 10);
  const { page, cost, shown, carved } = await newPage(browser);
  await page.goto(`${url}/?north=human&speed=instant&sound=off`).then(carved);
  const game = await page.locator("congkak-game").elementHandle();
  const load = () =>
    game.evaluate((game, record) => void Object.assign(game, { record }), match.recordAt(moments[0].played));
  report("open", await cost(load));
  report("a move, saved and drawn", (await cost(() => game.evaluate(press, holes))) / holes.length, CONSTANT);
  const review = () => game.evaluate((game) => game.setAttribute("review", ""));
  report("open its review", await cost(() => review().then(() => shown(".review"))));
});

feature("corrections", "page", [100, "lines"], async ({ browser, url, size, report }) => {
  const { page, cost, shown } = await newPage(browser);
  const body = times(size, (line) => `game.controls.language = Bahasa ${line}`).join("\n");
  await page.context().route("**/words/ms.txt", (route) => route.fulfill({ body }));
  await page.goto(`${url}/icon.svg`);
  report(
    "start",
    await cost(() => page.goto(`${url}/teachers.html?lang=ms`).then(() => shown(`text=Bahasa ${size - 1}`))),
  );
});
