import { copyFile, mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { root } from "../shell.js";
import { BARE_WASM, read, site, write } from "./site.js";

const TYPES = "congkak-wasm.d.ts";

/** Puts the bindings where `#wasm` points. */
export async function keepBindings() {
  const bindings = join(root, "target", "bindings");
  await mkdir(bindings, { recursive: true });
  for (const file of ["congkak-wasm.js", TYPES, BARE_WASM]) {
    await copyFile(join(site, file), join(bindings, file));
  }
}

/** Writes types that need nothing else: no package, and no setting in the user's project. */
export async function writeTypes() {
  const contract = await readFile(join(root, "www/element/contract.ts"), "utf8");
  await write("congkak.d.ts", contract.replace('"#wasm"', '"./congkak-wasm.js"'));
  const library = '/// <reference lib="esnext.disposable" />\n';
  await write(TYPES, library + `${await read(TYPES)}`.replace(library, ""));
}
