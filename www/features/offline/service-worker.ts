// Keeps one whole version of the site for use offline. A new one waits until a page asks for it.
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { addMissing } from "./add-missing.ts";
import { DeskCache } from "./desk-cache.ts";
import { TranslationsCache } from "./translations-cache.ts";

/** TypeScript's own types for a worker cannot share a program with those for a page. */
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(which?: { includeUncontrolled: true }): Promise<{ url: string }[]>;
  };
  skipWaiting(): void;
  addEventListener(type: string, listener: (event: Lasting & MessageEvent) => void): void;
};
type Lasting = Event & { waitUntil(work: Promise<unknown>): void };

const { scope } = self.registration;
/** The only cache that this copy of the site ever touches. */
const cacheName = `congkak:${new URL(scope).pathname}`;

// Each list is named once, since the bundler copies it to wherever its name stands.
const forEverybody = PRECACHE;
const puzzlePacks = PUZZLE_PACKS;
const precache = new PrecacheController({ cacheName });
precache.addToCacheList(forEverybody);
const translations = new TranslationsCache(scope, cacheName);
const desk = new DeskCache(self.registration, cacheName, () =>
  self.clients.matchAll({ includeUncontrolled: true }),
);

// An installed app starts with the options in its manifest's address. The first route that matches wins.
registerRoute(
  ({ url }) => ["kiosk", "manifest"].some((file) => url.href.startsWith(`${scope}${file}.webmanifest?`)),
  async ({ url }) => {
    const plain = (await precache.matchPrecache(url.pathname)) ?? (await fetch(url));
    return new Response(JSON.stringify({ ...(await plain.json()), start_url: `./${url.search}` }));
  },
);

// Only listed files are answered, so the server's `api/` is never touched.
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/.*/] }));

registerRoute(
  ({ url }) => translations.languageAt(url.href),
  ({ params, event }) => translations.corrections(`${params}`, (work) => event.waitUntil(work)),
);

// The files that only some devices keep, and those of an older version that a tab still runs. All have names of their own.
registerRoute(
  ({ url }) => url.href.startsWith(scope) && /^(part|engine|worker)-/.test(url.href.slice(scope.length)),
  async ({ request }) => (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request),
);

async function removeOlderFiles() {
  const cache = await caches.open(cacheName);
  const wanted = new Set([...precache.getURLsToCacheKeys().values(), ...translations.urls, ...desk.urls]);
  for (const { url } of puzzlePacks) wanted.add(scope + url);
  for (const request of await cache.keys()) if (!wanted.has(request.url)) await cache.delete(request);
}

/** The page asks again when its connection returns. */
async function keepPuzzles(packs: number[]) {
  const files = packs.flatMap((pack) => puzzlePacks[pack] ?? []);
  await addMissing(await caches.open(cacheName), files).catch(() => {});
}

async function takeOver() {
  // One page is the one that asked for this version. Any other still needs the old files, until next time.
  if ((await self.clients.matchAll()).length <= 1) await removeOlderFiles();
  await self.clients.claim();
}

// A controller fetches one file at a time, and there are hundreds of small ones.
const AT_ONCE = 6;
for (let lane = 0; lane < AT_ONCE; lane++) {
  const share = new PrecacheController({ cacheName });
  share.addToCacheList(forEverybody.filter((_, i) => i % AT_ONCE === lane));
  self.addEventListener("install", share.install);
}
self.addEventListener("install", (event) => event.waitUntil(Promise.all([translations.keep(), desk.keep()])));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("message", (event) => {
  const { type, languages, packs } = event.data ?? {};
  if (type === "SKIP_WAITING") self.skipWaiting();
  else event.waitUntil(desk.keep().catch(() => {}));
  if (type === "KEEP_PUZZLES") event.waitUntil(keepPuzzles(packs));
  // A page that sends a port hears when all is kept. It asks again when its connection returns.
  if (type === "KEEP_LANGUAGES")
    event.waitUntil(
      translations.keep(...languages).then(
        () => event.ports[0]?.postMessage(true),
        () => {},
      ),
    );
});
