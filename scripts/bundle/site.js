// The folder that is being built.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { root } from "../shell.js";

export const site = process.env.TRUNK_STAGING_DIR ?? join(root, "dist");

/** False under `trunk serve`. */
export const release = process.env.TRUNK_PROFILE !== "debug";

/** The name that Trunk gives the wasm, and that the bare bindings look for. */
export const BARE_WASM = "congkak-wasm_bg.wasm";

/** The wasms that are fetched with a feature: each one's crate, by the constant that tells the scripts where it is. */
export const FEATURE_WASMS = {
  TOURNAMENT_WASM: "congkak-tournament-wasm",
  RATING_WASM: "congkak-rating-wasm",
};

/** The files that are named after their contents, so that one version never loads another's. */
export const CONTENT_NAMED = /^(part|engine|worker)-/;

/** @param {string} file */
export const read = (file) => readFile(join(site, file));

/**
 * @param {string} file
 * @param {string | Buffer} contents
 */
export const write = (file, contents) => writeFile(join(site, file), contents);
