// Trunk's post-build hook: turns www/ and the fresh bindings into the site.
// Run by hand, it refreshes the scripts in dist/ without compiling any Rust.
import { copyFile, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { common, release } from "./bundler.js";
import { fail, root } from "./shell.js";

/** The most that playing the computer may cost to download, gzipped. */
const LIMIT = 150_000;
const WASM = "congkak-wasm_bg.wasm";

const site = process.env.TRUNK_STAGING_DIR ?? join(root, "dist");

/** Puts the bindings where `#wasm` points. */
async function keepBindings() {
  const bindings = join(root, "target", "bindings");
  await mkdir(bindings, { recursive: true });
  for (const file of ["congkak-wasm.js", "congkak-wasm.d.ts", WASM]) {
    await copyFile(join(site, file), join(bindings, file));
  }
}

/** Bundles the scripts, and returns those that the app loads before the first move. */
async function bundleScripts() {
  for (const file of await readdir(site)) if (file.startsWith("part-")) await rm(join(site, file));
  const options = { ...common, outdir: site };
  await build({ ...options, entryPoints: { worker: "www/computer/worker.ts" } });
  const { metafile } = await build({
    ...options,
    entryPoints: { congkak: "www/congkak.ts", app: "www/app/main.ts" },
    splitting: true,
    chunkNames: "part-[hash]",
  });
  const needed = new Set(["app.js"]);
  for (const file of needed) {
    const [, output] = Object.entries(metafile.outputs).find(([path]) => basename(path) === file) ?? [];
    for (const { path, kind } of output?.imports ?? [])
      if (kind === "import-statement") needed.add(basename(path));
  }
  return [...needed];
}

/**
 * Asks for all the scripts at once, which saves a slow connection a round trip.
 * @param {string[]} scripts
 */
async function preload(scripts) {
  const page = join(site, "index.html");
  const bare = (await readFile(page, "utf8")).replace(/<link rel="modulepreload".*?>/g, "");
  const links = scripts.map((file) => `<link rel="modulepreload" href="./${file}">`);
  await writeFile(page, bare.replace("</head>", `${links.join("")}</head>`));
}

/** @param {string[]} files */
async function reportSize(files) {
  let total = 0;
  const row = (/** @type {string} */ name, /** @type {number} */ bytes) =>
    console.log(`${(bytes / 1000).toFixed(1).padStart(7)} KB  ${name}`);
  for (const file of files) {
    const { length } = gzipSync(await readFile(join(site, file)));
    total += length;
    row(file, length);
  }
  row(`gzipped, to play the computer (limit ${LIMIT / 1000} KB)`, total);
  if (total > LIMIT) fail("The download is over its limit.");
}

await keepBindings();
const scripts = await bundleScripts();
await preload(scripts);
if (release) await reportSize(["index.html", "page.css", ...scripts, "worker.js", WASM]);
