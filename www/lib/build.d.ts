// What the bundler supplies.

/** Whether there is a service worker: not under `trunk serve`, nor in the single file. */
declare const OFFLINE: boolean;

/** The addresses of the wasm and the worker. In the single file, their contents: base64, and text. */
declare const WASM: string;
declare const WORKER: string;

/** The same for the wasm that rates her puzzles. */
declare const RATING_WASM: string;

/** The address of the worker that asks for optional files. */
declare const FILE_WORKER: string;

/** The same as the first two for tournaments, on the teachers' page. */
declare const TOURNAMENT_WASM: string;
declare const TOURNAMENT_WORKER: string;

/** Whether this is the single file, which has no other page beside it. */
declare const SINGLE_FILE: boolean;

/** For the start-up guard: what it carries of each language's `start.json`. */
declare const START_WORDS: Record<string, StartWords>;
type StartWords = Partial<Record<"lost" | "disk" | "sandbox" | "old" | "again", string>>;

/** The files that the service worker keeps. */
declare const PRECACHE: import("workbox-precaching").PrecacheEntry[];

/** For each translation, the further files that it keeps once that is chosen. */
declare const TRANSLATIONS: Record<string, CheckedFile[]>;
/** Those that it keeps once the teachers' or the curator's page has been opened. */
declare const DESK: CheckedFile[];
/** The packs of puzzles, by number, of which it keeps those that the page asks for. */
declare const PUZZLE_PACKS: CheckedFile[];
type CheckedFile = { url: string; integrity: string };

/** The codes of the folders in words/. */
declare const LANGUAGES: readonly string[];
/** Their names for themselves, in the same order. */
declare const LANGUAGE_NAMES: readonly string[];

declare module "*.css" {
  const text: string;
  export default text;
}
