// The files that are the same for every platform.
import { createHash } from "node:crypto";
import { copyFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { NAMES, PACKAGE } from "../../scripts/package/names.js";
import { root } from "../../scripts/shell.js";
import { byLink, keptPacks, playComputer, QUICK, tourParts } from "../browser/hosts.js";
import { expect, press } from "../browser/support.js";
import { released, run, test, unpack } from "./support.js";

const quick = new URLSearchParams(QUICK);

test.use({ serviceWorkers: "allow" });

test("the site plays under a sub-path, as on GitHub Pages, and then offline", async ({
  page,
  host,
  folder,
}) => {
  unpack(released("site"), join(folder, "congkak"));
  const server = await host({ folder });
  const address = `${server.url}/congkak/`;
  const outside = [];
  page.on("request", (request) => request.url().includes("/congkak") || outside.push(request.url()));
  await page.goto(`${address}?${quick}`);
  await playComputer(page);
  await tourParts(page, byLink(page, address));
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await keptPacks(page);
  server.close();
  await page.goto(`${address}teachers.html`);
  await expect(page.getByRole("navigation")).toBeVisible();
  expect(outside.filter((url) => url.startsWith("http"))).toEqual([]);
});

test("the single file plays from a disk", async ({ page, folder }) => {
  const file = join(folder, NAMES.singleFile);
  copyFileSync(released("singleFile"), file);
  await page.goto(`${pathToFileURL(file)}?${quick}`);
  await playComputer(page);
});

test("the SCORM package launches, and reports to its platform", async ({ page, visit, folder }) => {
  unpack(released("scorm"), folder);
  copyFileSync(join(root, "node_modules/scorm-again/dist/scorm12.js"), join(folder, "scorm12.js"));
  const [, launch] = /scormtype="sco" href="(.*?)"/.exec(
    readFileSync(join(folder, "imsmanifest.xml"), "utf8"),
  );
  const platform = '<script src="scorm12.js"></script><script>API = new Scorm12API({})</script>';
  await visit(`${platform}<iframe src="${launch}" width="760" height="460"></iframe>`, { folder });
  await press(page.frameLocator("iframe"), "Start");
  await expect(page.frameLocator("iframe").locator('[data-hole="S1"]')).toBeAttached();
  await expect.poll(() => page.evaluate("API.cmi.core.lesson_status")).toBe("incomplete");
});

test("the checksums cover every file, and another platform's archive once it is gathered", ({ folder }) => {
  const expectSums = (place, names) => {
    const line = (name) =>
      `${createHash("sha256")
        .update(readFileSync(join(place, name)))
        .digest("hex")}  ${name}\n`;
    expect(readFileSync(join(place, NAMES.checksums), "utf8")).toBe(names.sort().map(line).join(""));
  };
  const files = Object.values(NAMES).filter((name) => name !== NAMES.checksums);
  expectSums(PACKAGE, files);

  for (const platform of ["a", "b"]) cpSync(PACKAGE, join(folder, "all", platform), { recursive: true });
  for (const name of ["other.zip", NAMES.singleFile]) writeFileSync(join(folder, "all/b", name), "another");
  run(folder, [process.execPath, join(root, "scripts/package/gather.js"), "all", "one"]);
  expectSums(join(folder, "one"), [...files, "other.zip"]);
  expect(
    readFileSync(join(folder, "one", NAMES.singleFile)).equals(readFileSync(released("singleFile"))),
  ).toBe(true);
});

test("a tag that is not the version is refused", () => {
  const env = { GITHUB_REF_TYPE: "tag", GITHUB_REF_NAME: "v999" };
  expect(() => run(root, [process.execPath, "scripts/package.js"], { env })).toThrow("The tag is v999");
});
