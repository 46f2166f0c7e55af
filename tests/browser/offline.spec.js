// The installed app: offline, updated, and beside other things on its origin.
import { execFile } from "node:child_process";
import { appendFile, cp, mkdtemp, readdir, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { promisify } from "node:util";
import { ALWAYS_KEPT, translations } from "../../scripts/bundle/languages.js";
import {
  answers,
  byLink,
  countAnswers,
  element,
  INSTALLING,
  install,
  keptPacks,
  playComputer,
  puzzlePacks,
  QUICK,
  script,
  test,
  tourParts,
} from "./hosts.js";
import { button, expect, game, hole, notice, press, record, settled } from "./support.js";

test.use({ serviceWorkers: "allow" });

/** Holds `old/` and `new/`: the release build, and one whose wasm, worker and scripts all differ. */
let builds;

test.beforeAll(async () => {
  builds = await mkdtemp(join(tmpdir(), "congkak-"));
  const [source, next] = [join(builds, "source"), join(builds, "new")];
  await symlink(resolve("dist"), join(builds, "old"));
  await cp("dist", next, { recursive: true });
  for (const each of [
    "www",
    "locales",
    "scripts",
    "crates",
    "package.json",
    "Cargo.toml",
    "Cargo.lock",
    "Trunk.toml",
    "target/bindings",
  ]) {
    await cp(each, join(source, each), { recursive: true });
  }
  await symlink(resolve("node_modules"), join(source, "node_modules"));
  // An empty custom section, named "2".
  await appendFile(join(next, "congkak-wasm_bg.wasm"), Buffer.from([0, 2, 1, 50]));
  for (const file of ["pages/element/congkak.ts", "game/computer/worker.ts"]) {
    await appendFile(join(source, "www", file), "globalThis.second = true;");
  }
  const malay = join(source, "locales/ms/game.ftl");
  await writeFile(malay, (await readFile(malay, "utf8")).replace("Sebentar", "Sekejap"));
  const env = { ...process.env, TRUNK_STAGING_DIR: next };
  await promisify(execFile)(process.execPath, ["scripts/bundle.js"], { cwd: source, env });
});
test.afterAll(() => rm(builds, { recursive: true }));

/** Serves the old build until `deploy` swaps it for the new one. */
async function deployable(host) {
  let stale = /./;
  const before = (request) => {
    request.url = (stale.test(request.url) ? "/old" : "/new") + request.url;
  };
  const deploy = (except = /^$/) => {
    stale = except;
  };
  return { ...(await host({ folder: builds, before })), deploy };
}

/** A page looks for a new version whenever its connection returns. */
const reconnect = (page) => page.evaluate(() => dispatchEvent(new Event("online")));
const isNew = (page) => page.evaluate(() => !!globalThis.second);
const cached = (page, name) =>
  page.evaluate(async (name) => (await (await caches.open(name)).keys()).map(({ url }) => url), name);

/** A build's files, each with the translation whose words it holds, if any. */
async function filesOf(folder) {
  const files = (await readdir(folder)).filter((file) => file.includes("."));
  const scripts = files.filter((file) => file.endsWith(".js"));
  const code = (await Promise.all(scripts.map((file) => readFile(join(folder, file), "utf8")))).join("");
  // A part lists, under each language, the files to fetch for its words.
  const lists = [...code.matchAll(/([\w-]+)"?:\(\)=>[\w$]+\(\[([^\]]*)\]/g)];
  return files.map((file) => {
    const users = translations.filter((each) =>
      lists.some(([, language, list]) => language === each && list.includes(file)),
    );
    return { file, language: users.length === 1 ? users[0] : undefined };
  });
}

function withoutPacks(files) {
  const packs = puzzlePacks();
  return files.filter((file) => !packs.includes(basename(file)));
}

const forTeachers = async (folder) =>
  withoutPacks(
    (await filesOf(folder)).flatMap(({ file, language }) =>
      !language || ALWAYS_KEPT.includes(language) ? file : [],
    ),
  );

test("after one visit everything works with the server stopped", async ({ page, host }) => {
  const server = await host({ folder: builds });
  const address = `${server.url}/old/`;
  await countAnswers(page);
  await install(page, address);
  await expect(notice(page)).toHaveCount(0);
  expect([puzzlePacks().length, (await keptPacks(page)).length]).toEqual([81, 8]);
  server.close();
  await page.goto(`${address}index.html?${new URLSearchParams({ ...QUICK, north: 5 })}`);
  await playComputer(page);
  expect(await answers(page)).toBeGreaterThan(0);
  await tourParts(page, byLink(page, address));
  await byLink(page, address)({ puzzle: 3000 });
  await expect(notice(page)).toContainText("not on this device");
  await press(page, "One at my level");
  await expect(page.locator(".coach .unit")).toContainText("900?");
  await expect(notice(page)).toHaveCount(0);
});

test("the address without its last slash works offline", async ({ page, host }) => {
  let redirected = false;
  const before = ({ url }, response) => {
    if (url === "/old") response.writeHead(301, { Location: "/old/" }).end();
    redirected ||= url === "/old";
  };
  const server = await host({ folder: builds, before });
  await install(page, `${server.url}/old/`);
  await expect.poll(() => redirected).toBe(true);
  server.close();
  await page.goto(`${server.url}/old`);
  await settled(page);
  await page.goto(`${server.url}/old/privacy.html?lang=ms`);
  await expect(page.getByRole("main")).toContainText("Tiada akaun");
  expect((await cached(page, "congkak:/old/")).join()).not.toContain("preview");
});

test("the teachers' parts are kept once their page is opened, but no language not chosen, and the server's API is left alone", async ({
  page,
  host,
}) => {
  let calls = 0;
  const before = ({ url }, response) => url.startsWith("/api/") && response.writeHead(200).end(`${++calls}`);
  const { url } = await host({ before });
  await install(page, `${url}/`);
  const kept = async () => (await cached(page, "congkak:/")).map((url) => new URL(url).pathname.slice(1));
  // The game's wasm and the ratings', and not the tournaments'.
  expect((await kept()).filter((file) => /^engine-/.test(file))).toHaveLength(2);
  await page.goto(`${url}/teachers.html`);
  const parts = (await forTeachers("dist")).filter((file) => /^(part|engine)-/.test(file));
  await expect.poll(kept, INSTALLING).toEqual(expect.arrayContaining(parts));
  await page.goto(url);
  for (const path of ["api/", "api/index.html", "api/part-1.js"]) {
    const call = () => page.evaluate((path) => void fetch(path), path);
    const [response] = await Promise.all([page.waitForResponse(/api/), call()]);
    expect(response.fromServiceWorker()).toBe(false);
  }
  expect(calls).toBe(3);
  expect(await (await page.reload()).text()).toContain('<meta name="congkak-server" content="">');
});

test("an update is offered, waits to be wanted, keeps the game, and spares another tab", async ({
  page,
  context,
  host,
}) => {
  const server = await deployable(host);
  await countAnswers(context);
  await install(page, `${server.url}/?speed=instant`);
  await hole(page, "S3").click();
  await settled(page);
  const other = await context.newPage();
  await other.goto(`${server.url}/?${new URLSearchParams({ ...QUICK, north: "human" })}`);
  await settled(other);

  server.deploy();
  await reconnect(page);
  await expect(notice(page)).toContainText("A new version is ready");
  server.close();
  await page.locator("[data-legal]").first().press("Enter");
  await settled(page);
  const played = await record(page);
  await page.reload();
  await expect(notice(page)).toContainText("A new version is ready");
  expect(await isNew(page)).toBe(false);

  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
  await settled(page);
  expect([await isNew(page), await record(page)]).toEqual([true, played]);
  await expect(notice(page)).toHaveCount(0);

  // The other tab now wants a language and a worker, and must get the old version's.
  await game(other).evaluate((element) => {
    element.setAttribute("lang", "ms");
    element.setAttribute("north", "2");
  });
  await expect(other.locator('[part="frame"]')).toHaveAttribute("lang", "ms");
  await other.locator("[data-legal]").first().press("Enter");
  await expect.poll(() => answers(other)).toBeGreaterThan(0);
  expect([await isNew(other), await isNew(other.workers()[0])]).toEqual([false, false]);
  await Promise.all([other.waitForEvent("load"), button(other, "Kemas kini").click()]);
  expect(await isNew(other)).toBe(true);
});

test("a kiosk takes an update by itself, but not from under a visitor", async ({ page, host }) => {
  const server = await deployable(host);
  await page.clock.install();
  await install(page, `${server.url}/?kiosk&speed=0.2`);
  await button(page, "Two players").click();
  server.deploy();
  await reconnect(page);
  await expect
    .poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting))
    .toBe(true);
  await page.clock.runFor(30_000);
  await expect(notice(page).filter({ hasText: "version" })).toHaveCount(0);
  expect(await isNew(page)).toBe(false);

  const reloaded = page.waitForEvent("load");
  // The reload may cut this short.
  await page.clock.runFor(41_000).catch(() => {});
  await reloaded;
  await expect(button(page, "Two players")).toBeVisible();
  expect(await isNew(page)).toBe(true);
});

/** Waits until the device has all of a build's words in a language. */
async function expectKept(page, build, language) {
  const files = (await filesOf(join(builds, build))).filter((each) => each.language === language);
  expect(files.length).toBeGreaterThan(10);
  const lacking = async () => {
    const kept = (await cached(page, "congkak:/")).join();
    return files.filter(({ file }) => !kept.includes(file));
  };
  await expect.poll(lacking, INSTALLING).toEqual([]);
}

test("a language is kept once it is chosen: at the first visit, and before or after an update", async ({
  page,
  host,
}) => {
  const server = await deployable(host);
  await install(page, `${server.url}/teachers.html`);
  await page.goto(`${server.url}/?lang=zh-SG`);
  await expectKept(page, "old", "zh-Hans");
  expect((await cached(page, "congkak:/")).join()).not.toContain("ms-Arab");
  server.deploy();
  await reconnect(page);
  await expect(button(page, "更新")).toBeVisible();
  await game(page).evaluate((element) => element.setAttribute("lang", "ms-Arab"));
  await expectKept(page, "new", "ms-Arab");
  server.close();
  await page.evaluate(async () => {
    (await navigator.serviceWorker.ready).waiting.postMessage({ type: "SKIP_WAITING" });
    await new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
  });
  for (const lang of ["zh-Hans", "ms-Arab"]) {
    await page.goto(`${server.url}/?lang=${lang}&lesson`);
    await expect(page.locator(`[part="frame"][lang="${lang}"] .says`)).not.toContainText(/[a-z]{3}/);
    expect(await isNew(page)).toBe(true);
    await page.goto(`${server.url}/teachers.html?lang=${lang}`);
    await expect(page.locator(`[lang="${lang}"] main h2`).first()).not.toContainText(/[a-z]{3}/);
  }
});

test("a kiosk keeps every language that it offers", async ({ page, host }) => {
  const { url } = await deployable(host);
  await install(page, `${url}/?kiosk&speed=0.01`);
  for (const language of translations.filter((each) => !ALWAYS_KEPT.includes(each)))
    await expectKept(page, "old", language);
  // Every device has the others, though without the teachers' words.
  await page.context().setOffline(true);
  for (const language of ALWAYS_KEPT) {
    await page.goto(`${url}/?kiosk&speed=0.01&lang=${language}`);
    await expect(page.locator('[part="frame"]')).toHaveAttribute("lang", language);
  }
});

test("a half-uploaded version is not installed until it is whole", async ({ page, host }) => {
  const server = await deployable(host);
  await install(page, `${server.url}/`);
  server.deploy(/app\.js/);
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
  });
  expect(outcome).toBe("redundant");
  server.deploy();
  await reconnect(page);
  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
  expect(await isNew(page)).toBe(true);
});

test("a copy inside another copy shares neither caches nor saves, and an update tidies only its own", async ({
  page,
  host,
}) => {
  let outer = "/old";
  const before = (request) => {
    request.url = request.url.startsWith("/inner/")
      ? request.url.replace("inner", "old")
      : outer + request.url;
  };
  const server = await host({ folder: builds, before });
  await install(page, `${server.url}/teachers.html`);
  await page.goto(`${server.url}/?speed=instant`);
  await hole(page, "S3").click();
  await settled(page);
  await page.evaluate(async () => (await caches.open("workbox-precache-v2")).put("/shop", new Response("")));
  await install(page, `${server.url}/inner/`);
  expect(await record(page)).not.toContain("S3");
  const inner = await cached(page, "congkak:/inner/");

  outer = "/new";
  await page.goto(server.url);
  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
  await settled(page);
  expect(await record(page)).toContain("S3");
  const parts = (files) => files.flatMap((file) => /(part|engine|worker)-.*/.exec(file)?.[0] ?? []).sort();
  expect(parts(withoutPacks(await cached(page, "congkak:/")))).toEqual(
    parts(await forTeachers(join(builds, "new"))),
  );
  expect(await cached(page, "congkak:/inner/")).toEqual(inner);
  expect(await cached(page, "workbox-precache-v2")).toHaveLength(1);

  server.close();
  await page.goto(`${server.url}/inner/`);
  await settled(page);
  expect(await isNew(page)).toBe(false);
});

test("neither the element nor a framed app installs anything", async ({ page, visit }) => {
  await visit(`${script()}${element()}<iframe src="/"></iframe>`);
  await game(page.frames()[1]).evaluate((element) => element.ready);
  await playComputer(page);
  expect(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
});

test("a script that a host has cached never loads the next version's engine", async ({ page, host }) => {
  const before = (request) => {
    request.url = (/congkak\.js|part-/.test(request.url) ? "/old" : "/new") + request.url;
  };
  const { url } = await host({ page: script() + element(), folder: builds, before });
  await page.goto(`${url}/host.html`);
  await expect(notice(page)).toContainText("HTTP 404");
});
