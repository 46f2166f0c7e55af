// The wasm that rates her and chooses her puzzles. A match needs none of it.
import init, { puzzleStandings } from "#rating-wasm";
import { download } from "../../lib/download.ts";
import type { Storage } from "../../lib/store/store.ts";
import { storedTries } from "./tries.ts";

const wasmBytes = async () =>
  SINGLE_FILE
    ? Uint8Array.from(atob(RATING_WASM), (byte) => byte.charCodeAt(0))
    : (await download(new URL(RATING_WASM, import.meta.url))).arrayBuffer();

let loading: Promise<unknown> | undefined;

/** Makes "#rating-wasm" usable. After a failure it may be called again. */
export function loadRating() {
  loading ??= wasmBytes()
    .then((bytes) => init({ module_or_path: bytes }))
    .catch((error) => {
      loading = undefined;
      throw error;
    });
  return loading;
}

/** Her rating after each try, oldest first. `at` is in milliseconds since 1970. */
export function ratingHistory(storage: Storage | undefined) {
  const tries = storedTries(storage);
  return puzzleStandings(tries)
    .slice(1)
    .map((standing, index) => ({ ...standing, at: tries[index]?.[3] ?? 0 }));
}
