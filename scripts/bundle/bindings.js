import { existsSync } from "node:fs";
import { copyFile, mkdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { root } from "../shell.js";
import { BARE_WASM, FEATURE_WASMS, read, site, write } from "./site.js";

const bindings = join(root, "target", "bindings");
const TYPES = "congkak-wasm.d.ts";

/** Puts the bindings where the `imports` of package.json point. */
export async function keepBindings() {
  await mkdir(bindings, { recursive: true });
  for (const file of ["congkak-wasm.js", TYPES, BARE_WASM]) {
    await copyFile(join(site, file), join(bindings, file));
  }
  // The features' are not published under their own names. A run by hand finds them gone already.
  const others = Object.values(FEATURE_WASMS).flatMap((name) => [
    `${name}.js`,
    `${name}.d.ts`,
    `${name}_bg.wasm`,
  ]);
  for (const file of others.filter((each) => existsSync(join(site, each)))) {
    await copyFile(join(site, file), join(bindings, file));
    await rm(join(site, file));
  }
}

/** @param {keyof typeof FEATURE_WASMS} constant */
export const featureWasm = (constant) => readFile(join(bindings, `${FEATURE_WASMS[constant]}_bg.wasm`));

/** Writes types that need nothing else: no package, and no setting in the user's project. */
export async function writeTypes() {
  const contract = await readFile(join(root, "www/game/element/contract.ts"), "utf8");
  await write("congkak.d.ts", contract.replace('"#wasm"', '"./congkak-wasm.js"'));
  const library = '/// <reference lib="esnext.disposable" />\n';
  await write(TYPES, library + `${await read(TYPES)}`.replace(library, ""));
}
