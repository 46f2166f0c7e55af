import { type PuzzleTry, packOf, packsToKeep } from "#rating-wasm";
import type { Storage } from "../../lib/store/store.ts";
import { dayOf } from "../element/streak.ts";
import { loadRating } from "./rating.ts";
import { storedTries } from "./tries.ts";

/** Has the app's service worker keep the puzzles near her rating, the coming daily ones, and the one that is `open`. */
export async function keepPacks(
  storage: Storage | undefined,
  tries: readonly PuzzleTry[] = storedTries(storage),
  open = 0,
) {
  await loadRating();
  const packs = packsToKeep(tries, dayOf(new Date())).concat(packOf(open) ?? []);
  navigator.serviceWorker?.controller?.postMessage({ type: "KEEP_PUZZLES", packs });
}
