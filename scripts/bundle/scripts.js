// The site's scripts: the element, the app, and the embed, teachers' and curator's pages, with what they load.
import { createHash } from "node:crypto";
import { readdir, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { featureWasm } from "./bindings.js";
import { languages, translationOf } from "./languages.js";
import { fetchPartsFirst, withImports } from "./parts.js";
import { bundle, translationScripts, wholeScript } from "./rolldown.js";
import { BARE_WASM, CONTENT_NAMED, read, release, site, write } from "./site.js";

/**
 * Writes a file whose name has a hash of its contents in place of `*`.
 * @param {string} pattern
 * @param {string | Buffer} contents
 */
async function writeNamed(pattern, contents) {
  const file = pattern.replace("*", createHash("sha256").update(contents).digest("hex").slice(0, 8));
  await write(file, contents);
  return file;
}

/**
 * The scripts that the app runs at once, for each language the further ones that it then asks for, and `auto`'s puppet.
 * @param {import("rolldown").OutputChunk[]} chunks
 */
function firstScripts(chunks) {
  const byName = Object.fromEntries(chunks.map((chunk) => [chunk.fileName, chunk]));
  const scripts = withImports(["app.js"], byName);
  const puppet = chunks.filter(({ facadeModuleId }) => facadeModuleId?.endsWith("tiung.ts"));
  const asked = scripts.flatMap((file) => byName[file]?.dynamicImports ?? []);
  const words = languages.map((language) => {
    const own = asked.filter((file) => translationScripts.get(file) === language);
    const files = withImports(own, byName).filter((file) => !scripts.includes(file));
    return { language, files };
  });
  return { scripts, words, puppet: puppet.map(({ fileName }) => fileName) };
}

/**
 * The scripts that a page does not need in order to start.
 * @param {import("rolldown").OutputChunk[]} chunks
 */
function laterScripts(chunks) {
  const byName = Object.fromEntries(chunks.map((chunk) => [chunk.fileName, chunk]));
  const first = withImports(
    Object.keys(byName).filter((file) => byName[file]?.isEntry),
    byName,
  );
  return Object.keys(byName).filter((file) => !first.includes(file));
}

/**
 * The scripts that are packs of puzzles, by number.
 * @param {import("rolldown").OutputChunk[]} chunks
 */
function puzzlePacks(chunks) {
  /** @type {string[]} */
  const packs = [];
  for (const { facadeModuleId, fileName } of chunks) {
    const [, number] = /packs[\\/](\d+)\.generated/.exec(facadeModuleId ?? "") ?? [];
    if (number) packs[Number(number)] = fileName;
  }
  return packs;
}

const APP_ONLY = /www[\\/](features|ui[\\/]site|pages[\\/]app)|site-exhibit|words[\\/](en[\\/])?app/;

/**
 * What the element runs at once stays in one piece, and the app's in another, whichever bits of them their
 * parts share. Every further piece would cost about 150 bytes.
 * @type {import("rolldown").CodeSplittingGroup[]}
 */
const FIRST_PIECES = [
  { name: "element", tags: ["$initial"], test: (file) => !APP_ONLY.test(file), priority: 1 },
  { name: "app", tags: ["$initial"], test: (file) => !file.endsWith("main.ts") },
  // So do each translation's first words.
  { name: translationOf, test: /[\\/](game|grammar|app|ending)\.ts$/ },
];

/** Writes the scripts, and returns those of a first visit, the puzzles' `packs`, and the `desk` that only teachers and curators use. */
export async function bundleScripts() {
  for (const file of await readdir(site)) if (CONTENT_NAMED.test(file)) await rm(join(site, file));
  const engine = (/** @type {Buffer} */ bytes) => writeNamed("engine-*.wasm", bytes);
  const worker = async (/** @type {string} */ entry) => writeNamed("worker-*.js", await wholeScript(entry));
  const wasm = await engine(await read(BARE_WASM));
  const constants = {
    OFFLINE: release,
    SINGLE_FILE: false,
    WASM: `./${wasm}`,
    WORKER: `./${await worker("www/game/computer/worker.ts")}`,
    FILE_WORKER: `./${await worker("www/lib/optional-file/worker.ts")}`,
    RATING_WASM: `./${await engine(await featureWasm("RATING_WASM"))}`,
    TOURNAMENT_WASM: `./${await engine(await featureWasm("TOURNAMENT_WASM"))}`,
    TOURNAMENT_WORKER: `./${await worker("www/features/tournament/worker.ts")}`,
  };
  /** @type {(entries: Record<string, string>, groups?: typeof FIRST_PIECES) => ReturnType<typeof bundle>} */
  const split = (entries, groups = []) =>
    bundle(
      entries,
      // Hexadecimal names gzip smaller, and a first match downloads over a hundred of them.
      { chunkFileNames: "part-[hash].js", hashCharacters: "hex", codeSplitting: { groups } },
      { constants, plugins: [fetchPartsFirst] },
    );
  const game = await split(
    { congkak: "www/pages/element/congkak.ts", app: "www/pages/app/main.ts" },
    FIRST_PIECES,
  );
  // On its own, so that it does not cut the game's script into more pieces.
  const embed = await split({
    embed: "www/pages/embed/main.ts",
    statements: "www/pages/statements/main.ts",
    article: "www/pages/article/article.ts",
  });
  const teachers = await split({ teachers: "www/pages/teachers/main.ts" });
  const curator = await split({ curator: "www/pages/curator/main.ts" });
  for (const { fileName, code } of [...game, ...curator, ...embed, ...teachers]) await write(fileName, code);
  const { TOURNAMENT_WASM, TOURNAMENT_WORKER } = constants;
  const others = new Set([...game, ...embed].map(({ fileName }) => fileName));
  const desk = [...laterScripts(teachers), ...laterScripts(curator)].filter((file) => !others.has(file));
  desk.push(...[TOURNAMENT_WASM, TOURNAMENT_WORKER].map((address) => basename(address)));
  return { ...firstScripts(game), wasm, desk, packs: puzzlePacks(game) };
}
