import { createHash } from "node:crypto";
import { getManifest } from "workbox-build";
import { ALWAYS_KEPT, translations } from "./languages.js";
import { translationScripts, wholeScript } from "./rolldown.js";
import { CONTENT_NAMED, read, site, write } from "./site.js";

/** Every file is kept for use offline but these, which the game never loads or which a reader may edit. */
const UNUSED = [
  "sw.js",
  "congkak.html",
  "congkak-wasm*",
  "*.d.ts",
  "*.zip",
  "icon-*.png",
  "preview*",
  "oembed.json",
  "words/*",
  "exhibit.json",
  "server.txt",
];

/**
 * A stale or half-uploaded script fails the installation. Pages go unchecked, since some hosts add to them.
 * @type {import("workbox-build").ManifestTransform}
 */
async function withChecksums(manifest) {
  for (const entry of manifest.filter(({ url }) => /\.(js|wasm)$/.test(url))) {
    const hash = createHash("sha256").update(await read(entry.url));
    entry.integrity = `sha256-${hash.digest("base64")}`;
  }
  return { manifest: manifest.sort((a, b) => a.url.localeCompare(b.url, "en")) };
}

/** @param {Awaited<ReturnType<typeof import("./scripts.js").bundleScripts>>} scripts */
export async function writeServiceWorker({ desk, packs }) {
  const { manifestEntries, warnings } = await getManifest({
    globDirectory: site,
    globPatterns: ["**/*"],
    globIgnores: UNUSED,
    dontCacheBustURLsMatching: CONTENT_NAMED,
    manifestTransforms: [withChecksums],
  });
  // Workbox only warns when it leaves a file out.
  if (warnings.length) throw new Error(warnings.join("\n"));
  const chosenWith = (/** @type {{ url: string }} */ { url }) => {
    const language = translationScripts.get(url);
    return language && !ALWAYS_KEPT.includes(language) ? language : undefined;
  };
  const inEveryLanguage = manifestEntries.filter((entry) => !chosenWith(entry));
  const PRECACHE = inEveryLanguage.filter(({ url }) => !desk.includes(url) && !packs.includes(url));
  const PUZZLE_PACKS = packs.map((file) => manifestEntries.find(({ url }) => url === file));
  const DESK = inEveryLanguage.filter(({ url }) => desk.includes(url));
  const TRANSLATIONS = Object.fromEntries(
    translations.map((code) => [code, manifestEntries.filter((entry) => chosenWith(entry) === code)]),
  );
  await write(
    "sw.js",
    await wholeScript("www/features/offline/service-worker.ts", {
      constants: { PRECACHE, TRANSLATIONS, DESK, PUZZLE_PACKS },
    }),
  );
}
