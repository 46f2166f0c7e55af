// A tournament online, with a real server.

import { languages } from "../../scripts/bundle/languages.js";
import { expectAxeClean } from "./access-support.js";
import { announce, enter, join, openPlayer, settle, tableOf, told, type } from "./class-support.js";
import { inMore, link, tables } from "./desk-support.js";
import { presence, test } from "./online-support.js";
import { stored } from "./store-support.js";
import { button, expect, fromMenu, press } from "./support.js";

const PHONE = { width: 320, height: 568 };
const DESKTOP = { width: 1280, height: 720 };

async function expectSound(page, sizes = [PHONE, DESKTOP]) {
  for (const size of sizes) {
    await page.setViewportSize(size);
    const overflowing = page.locator("html, dialog[open], .shown, .page");
    const widths = await overflowing.evaluateAll((all) =>
      all.map((each) => each.scrollWidth - each.clientWidth),
    );
    expect(Math.max(...widths)).toBe(0);
  }
  await expectAxeClean(page);
}

test("a class plays a tournament through a rename, a settled game, a removal and a crash", async ({
  device,
  server,
}) => {
  test.slow();
  const teacher = await device({ viewport: DESKTOP });
  const [aina, bala, chen] = [await device(), await device(), await device()];
  const { code, link: scanned } = await announce(teacher, server.url);
  await expect(teacher.getByText("30 days after the last change")).toBeVisible();

  await join(aina, "  Aina ", scanned);
  await join(bala, "<i>Bala</i>", scanned);
  await chen.goto(`${server.url}/join`);
  await type(chen, "code", ` ${code.toLowerCase().replace("-", " – ")}.`);
  await join(chen, "Poo");
  await expect(teacher.locator(".players bdi")).toHaveText(["Aina", "<i>Bala</i>", "Poo"]);
  await openPlayer(teacher, "Poo");
  await type(teacher.getByRole("dialog"), "Name", "Chen");
  await expect(chen.locator(".own-name")).toHaveText("Chen");
  await expectSound(teacher);

  await link(teacher, "Big screen").click();
  await expect(teacher.locator(".arrived li")).toHaveCount(3);
  await expectSound(teacher);
  const { secret } = Object.values(await stored(teacher)).find((value) => value.secret);
  expect(teacher.url() + (await teacher.content())).not.toContain(secret);
  await press(teacher, "Start round 1");
  await expect(told(chen)).toContainText("a bye");
  await expect(presence(aina)).toHaveText("<i>Bala</i> is here.");
  await expect(aina.locator(".score span")).toContainText(["<i>Bala</i>"]);
  await link(teacher, "Back").click();
  await expect(tables(teacher)).toHaveAccessibleName(/stores: .* 0, .* 0\. Both sides are choosing\.$/);

  await server.restart();
  await aina.reload();
  for (const pupil of [aina, bala]) await pupil.locator("[data-legal]").first().click();
  await expect(tables(teacher)).toHaveAccessibleName(/stores: .* [1-9]/);
  await expectSound(teacher);
  await expectSound(aina, [PHONE]);
  await fromMenu(bala, "Resign");
  await bala
    .getByRole("dialog")
    .getByRole("button", { name: /resign/i })
    .click();
  await expect(told(aina)).toContainText(/You won against <i>Bala<\/i>\..*Your place: \d of 3/s);
  await expect(told(bala)).toContainText("You lost to Aina.");
  await expect(told(bala)).toContainText(/Round 1\.\s*(Best choices|No choice could be judged)/);
  await expect(told(bala).locator(".choices button")).toHaveCount(0);
  await expectSound(aina);

  // A closed tab keeps her place.
  await press(teacher, "Start round 2");
  await chen.goto(server.url);
  await expect(presence(chen)).toContainText("is here.");
  await tableOf(teacher, "Chen").click();
  await expect(teacher.locator("dialog .presence")).toHaveText("South is here. North is here.");
  await expectSound(teacher);
  await press(teacher, "Settle this game", "Chen won");
  await expect(told(chen)).toContainText(/You won against.*The tournament is over\..*Your place: 1 of 3/s);
  await expect(teacher.locator(".next p")).toHaveText("First place: Chen");

  await press(teacher, "One more round");
  await expect(presence(chen)).toContainText("is here.");
  await link(teacher, "Players").click();
  await openPlayer(teacher, "Chen");
  await press(teacher, "Remove", "Remove: Chen");
  await expect(told(chen)).toContainText("taken you out");
  await link(teacher, "Tables").click();
  await expect(tableOf(teacher, "Chen")).toHaveAccessibleName(/Chen forfeits$/);
});

test("each wrong step names its cause, her key moves to another device, and deleting ends it", async ({
  device,
  server,
}) => {
  test.slow();
  const [teacher, second, pupil] = [await device(), await device(), await device()];
  const { code, link: scanned } = await announce(teacher, server.url, "Knock-out");
  await press(teacher, "Start round 1");
  await expect(teacher.getByText("at least two players")).toBeVisible();

  await pupil.goto(server.url);
  await fromMenu(pupil, "Play far away", "Join a tournament by its code");
  await type(pupil, "code", code.slice(1));
  await expect(told(pupil)).toContainText("not a whole code");
  await expectSound(pupil);
  await type(pupil, "code", (code[0] === "C" ? "D" : "C") + code.slice(1));
  await expect(told(pupil)).toContainText("no such tournament");
  await type(pupil, "code", code);
  await type(pupil, "Your name", "A".repeat(101));
  await expect(told(pupil)).toContainText("1 to 100 characters");
  // The server has never heard of the secret that she now holds.
  await pupil.reload();
  await join(pupil, "Nur Aisyah binti Abdul Rahman");
  await join(second, "Devi", scanned);

  await inMore(teacher, "Save its key");
  const [download] = await Promise.all([
    teacher.waitForEvent("download"),
    press(teacher, "Save its key, for another device"),
  ]);
  await second.goto(`${server.url}/teachers.html`);
  await second.getByLabel("Open a saved").setInputFiles(await download.path());
  await press(second, "Start round 1");
  await expect(tables(teacher)).toHaveAccessibleName(/Devi is not connected\.$/);
  await expect(second.locator(".absence")).toHaveText("Devi is not connected.");
  await server.kill();
  await expect(teacher.getByText("No connection")).toBeVisible();
  await settle(teacher, "Nur Aisyah binti Abdul Rahman");
  await server.restart();
  await expect(told(pupil)).toContainText(/You won against Devi.*Your place: 1 of 2/s);

  await inMore(second, "Delete this");
  await press(second, "Delete this tournament");
  await expect(teacher.getByText("expired or been deleted")).toBeVisible();
  await expect(told(pupil)).toContainText("no such tournament");
  await press(teacher, "Delete this tournament");
  await expect(button(teacher, "Get a code")).toBeVisible();
  await expectSound(teacher);
});

test("a round robin closes its doors, takes a pupil back, prints, and fits in every language", async ({
  device,
  server,
}) => {
  test.slow();
  const [teacher, aina, bala, late] = [await device(), await device(), await device(), await device()];
  const { link: scanned } = await announce(teacher, server.url, "Round robin");
  await join(aina, "Aina", scanned);
  await join(bala, "Bala", scanned);
  await teacher.getByLabel("New players can join").click();
  await expect(teacher.locator(".invitation .code")).toHaveCount(0);
  await late.goto(scanned);
  await type(late, "Your name", "Chen");
  await expect(told(late)).toContainText("Nobody else can join");
  await openPlayer(teacher, "Bala");
  await press(teacher, "Remove", "Remove: Bala");
  await expect(told(bala)).toContainText("taken you out");
  await openPlayer(teacher, "Bala");
  await press(teacher, "Bring back", "Start round 1");
  await expect(presence(aina)).toHaveText("Bala is here.");

  await link(teacher, "Tables").click();
  await teacher.emulateMedia({ media: "print" });
  await expect(tables(teacher)).toContainText(/Aina.*Bala|Bala.*Aina/s);
  await expect(button(teacher, "More")).toBeHidden();
  await teacher.emulateMedia({ media: "screen" });
  await teacher.setViewportSize(PHONE);
  for (const language of [...languages, "en"]) {
    await teacher.locator("header select").selectOption({ index: languages.indexOf(language) });
    await expect(teacher.locator("html")).toHaveAttribute("lang", language);
    expect(await teacher.evaluate(() => document.documentElement.scrollWidth), language).toBe(PHONE.width);
  }
  await settle(teacher, "Aina");
  await expect(told(bala)).toContainText(/The tournament is over\..*Your place: 2 of 2/s);
});

test("a site with no server offers nothing online", async ({ page }) => {
  await page.goto("/teachers.html");
  await expect(button(page, "Pair round 1")).toBeVisible();
  await expect(page.getByText("Online")).toHaveCount(0);
});

test("a pupil keeps her place and her game through ✕, another device and her teacher's link", async ({
  device,
  server,
}) => {
  const [teacher, aina, other] = [
    await device({ viewport: DESKTOP }),
    await device({ viewport: PHONE }),
    await device(),
  ];
  const { code, link: scanned } = await announce(teacher, server.url);
  await join(aina, "Aina", scanned);
  // So many that the teacher's page follows by steps.
  for (let id = 1; id < 18; id++) await enter(server, scanned, `Pupil${id}-`);
  await expect(teacher.locator(".players li")).toHaveCount(18);
  await press(teacher, "Start round 1");
  await expect(presence(aina)).toContainText("is not connected");
  await aina.locator(".live-buttons button").last().click();
  await press(aina, "Go to the game");

  await fromMenu(aina, "Continue on another device");
  await other.goto(await aina.getByRole("dialog").getByRole("textbox").inputValue());
  await press(other, "Continue here");
  await expect(other.locator("[data-legal]").first()).toBeVisible();
  expect(other.url()).not.toContain("key=");
  await expect(told(aina)).toContainText("has moved to another device");

  await link(teacher, "Players").click();
  await openPlayer(teacher, "Aina");
  await press(teacher, "Give this player their place back");
  const pass = await teacher.getByRole("dialog").locator("textarea").inputValue();
  await teacher.keyboard.press("Escape");
  await aina.goto(pass);
  await press(aina, "Continue here");
  await expect(aina.locator("[data-legal]").first()).toBeVisible();

  await openPlayer(teacher, "Pupil9-");
  await press(teacher, "Remove", "Remove: Pupil9-");
  await expect(told(aina)).toContainText(/Pupil9- forfeits, so you win\..*Points so far: 1\./s);
  await link(teacher, "Big screen").click();
  await expect(teacher.locator(".join-code")).toContainText(code);
  await expect(teacher.getByRole("img", { name: /Aina/ })).toHaveAccessibleName(/Pupil9- forfeits$/);
});

test("a knock-out's draw is told before it is played again, and the loser is told that she is out", async ({
  device,
  server,
}) => {
  const [teacher, aina] = [await device({ viewport: DESKTOP }), await device()];
  const { link: scanned } = await announce(teacher, server.url, "Knock-out", true);
  await join(aina, "Aina", scanned);
  for (const name of ["Bala", "Chen", "Devi"]) await enter(server, scanned, name);
  await expect(teacher.locator(".players li")).toHaveCount(4);
  await press(teacher, "Start round 1");
  await expect(presence(aina)).toContainText("Devi");
  await tableOf(teacher, "Aina").click();
  await press(teacher, "Settle this game", "Draw");
  await expect(aina.getByText("You drew with Devi, so you swap sides and play again.").first()).toBeVisible();
  await expect(aina.getByText("Waiting for Devi").first()).toBeVisible();
  await expect(tableOf(teacher, "Aina")).toHaveAccessibleName(/Fair pair 1\/2/);
  await settle(teacher, "Devi");
  await expect(told(aina)).toContainText(/You lost to Devi\..*You are out of the knock-out/s);
});
