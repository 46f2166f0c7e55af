// The page's side of the service worker: installs it, and offers a new version when one is waiting.
import { parametersOf } from "../../lib/fragment.ts";
import { asked, loaders } from "../../lib/words/words.ts";
import { isKiosk } from "../../ui/site/reload.ts";

/** How often a page that stays open looks for a new version, in milliseconds. */
const LOOK = 3_600_000;

let registration: ServiceWorkerRegistration | undefined;
/** Whether a newer version than this page's has been installed, and not yet asked for. */
let outdated = false;

/** Reloads into the new version, if there is one. */
export function applyUpdate() {
  if (!outdated) return;
  outdated = false;
  // With none waiting, another tab has already let it take over.
  if (!registration?.waiting) return location.reload();
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  registration.waiting.postMessage({ type: "SKIP_WAITING" });
}

/** Every version must have her languages: the one that is being installed or is waiting, too. */
function keepLanguages() {
  const { installing, waiting, active } = registration ?? {};
  for (const worker of [installing, waiting, active]) {
    worker?.postMessage({ type: "KEEP_LANGUAGES", languages: [...asked.keys()] });
  }
}

async function install(onUpdate?: () => void) {
  const check = () => {
    // The very first version also waits for a moment, but with none active before it.
    if (outdated || !registration?.waiting || !registration.active) return;
    outdated = true;
    onUpdate?.();
  };
  const follow = () => registration?.installing?.addEventListener("statechange", check);
  registration = await navigator.serviceWorker.register("./sw.js");
  registration.onupdatefound = follow;
  follow();
  check();
}

/**
 * The address without its last slash is beyond a service worker's reach. Asking for it once leaves the
 * server's permanent redirect in the browser's cache, which then leads here with no network.
 */
function rememberRedirect() {
  const folder = new URL(".", location.href);
  if (folder.pathname !== "/") fetch(folder.href.slice(0, -1)).catch(() => {});
}

/** A manifest starts the plain app or kiosk. The service worker, once there is one, puts in these options. */
function keepInManifest(file: string, options: string) {
  const use = () => {
    const address = `./${file}.webmanifest${navigator.serviceWorker?.controller ? options : ""}`;
    document.querySelector('[rel="manifest"]')?.setAttribute("href", address);
  };
  use();
  navigator.serviceWorker?.addEventListener("controllerchange", use);
}

/**
 * Call this once the game can be played, so that it does not compete with the first download.
 * `onUpdate` is called when a new version is ready for `applyUpdate`, and `keepMore` whenever the service
 * worker may be able to fetch more.
 */
export function keepOffline(onUpdate?: () => void, keepMore?: () => void) {
  if (!OFFLINE) return;
  // With no network, or where service workers are not allowed, the game is simply played as it is.
  const more = () => navigator.serviceWorker?.controller && keepMore?.();
  const look = () =>
    (registration?.active ? registration.update() : install(onUpdate))
      .catch(() => {})
      .then(keepLanguages)
      .then(more);
  navigator.serviceWorker?.addEventListener("controllerchange", more);
  loaders.push(keepLanguages);
  void look();
  setInterval(look, LOOK);
  addEventListener("online", look);
  rememberRedirect();
  const exhibit = parametersOf(location).get("exhibit");
  if (isKiosk()) keepInManifest("kiosk", location.search);
  else if (exhibit !== undefined) keepInManifest("manifest", `?${new URLSearchParams({ exhibit })}`);
}
