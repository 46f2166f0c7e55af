import { type PuzzleTry, packsToKeep } from "#wasm";
import type { Storage } from "../../lib/store/store.ts";
import { dayOf } from "../element/streak.ts";
import { storedTries } from "./rating.ts";

/** Has the app's service worker keep the puzzles near her rating, and the coming daily ones. */
export function keepPacks(storage: Storage | undefined, tries: readonly PuzzleTry[] = storedTries(storage)) {
  const packs = packsToKeep(tries, dayOf(new Date()));
  navigator.serviceWorker?.controller?.postMessage({ type: "KEEP_PUZZLES", packs });
}
