import { type PuzzleTry, packsToKeep } from "#rating-wasm";
import type { Storage } from "../../lib/store/store.ts";
import { dayOf } from "../element/streak.ts";
import { loadRating } from "./rating.ts";
import { storedTries } from "./tries.ts";

/** Has the app's service worker keep the puzzles near her rating, and the coming daily ones. */
export async function keepPacks(
  storage: Storage | undefined,
  tries: readonly PuzzleTry[] = storedTries(storage),
) {
  await loadRating();
  const packs = packsToKeep(tries, dayOf(new Date()));
  navigator.serviceWorker?.controller?.postMessage({ type: "KEEP_PUZZLES", packs });
}
