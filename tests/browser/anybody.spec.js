// Playing anybody. tests/unit/seeker.test.js has the waiting, and tests/server/seeks.test.js the server.
import { move, test } from "./online-support.js";
import { button, expect, fromMenu, hole, notice, press } from "./support.js";

const seek = (page) => page.getByRole("button", { name: /^Anybody/ });

test("two strangers meet while one plays the computer, call one game off, and finish another", async ({
  device,
}) => {
  const pages = [await device(), await device()];
  const [first, second] = pages;
  for (const page of pages) await page.goto(`${page.line.url}/?speed=instant`);
  await fromMenu(first, "Play far away");
  await seek(first).click();
  await hole(first, "S1").click();
  await first.reload();
  await expect(notice(first)).toContainText("Looking for a person… Until then you are playing the computer.");
  const ownRecord = () => first.locator("congkak-game").evaluate(({ record }) => record);
  expect(await ownRecord()).toContain(" S1");

  await fromMenu(second, "Play far away");
  await seek(second).click();
  for (const page of pages) await expect(page.locator(".presence")).toHaveText(/^You are \w+ \w+\.$/);
  await fromMenu(second, "Call off the game");
  for (const page of pages) await expect(page.locator(".status")).toHaveText(/^Called off/);
  for (const page of pages) await press(page, "Another opponent");

  for (const page of pages) await button(page, "Greet").waitFor();
  const game = `${first.line.url}/api/games/${new URL(first.url()).searchParams.get("online").slice(0, 22)}`;
  while ((await (await fetch(game)).json()).strangers.unstarted.length) await Promise.all(pages.map(move));
  await first.reload();
  await button(first, "Greet").waitFor();
  await fromMenu(first, "Resign");
  await press(first, "Resign the match");
  for (const page of pages) await expect(button(page, "Another opponent")).toBeVisible();
  await first.goBack();
  await fromMenu(first, "Play far away");
  await expect(first.locator(".open-game")).toHaveText([/^\s*You lost/]);
  expect(await ownRecord()).toContain(" S1");
});

test("a frame and an element offer a friend, and never a stranger", async ({ device }) => {
  const page = await device();
  const { url } = page.line;
  const body = `<iframe src="/?online" width="360" height="600"></iframe>
    <script type="module" src="/congkak.js"></script><congkak-game server="/" online></congkak-game>`;
  await page.route(`${url}/museum`, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.setViewportSize({ width: 900, height: 1300 });
  await page.goto(`${url}/museum`);
  for (const place of [page, page.frameLocator("iframe")]) {
    await expect(button(place, "Invite")).toBeVisible();
    await expect(seek(place)).toHaveCount(0);
  }
});
