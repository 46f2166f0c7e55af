import { readFileSync } from "node:fs";
import * as rating from "#rating-wasm";
import { initSync } from "#wasm";

const read = (path) => readFileSync(new URL(path, import.meta.url));

/** The built wasm, made ready by importing this file. */
export const wasm = initSync({ module: read("../../target/bindings/congkak-wasm_bg.wasm") });
rating.initSync({ module: read("../../target/bindings/congkak-rating-wasm_bg.wasm") });

export const cases = (name) => `${read(`../fixtures/${name}.jsonl`)}`.trim().split("\n").map(JSON.parse);
