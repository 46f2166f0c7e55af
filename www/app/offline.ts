// The page's side of the service worker: installs it, and offers a new version when one is waiting.
import type { Table } from "../element/table.ts";

/** How often a page that stays open looks for a new version, in milliseconds. */
const LOOK = 3_600_000;

let registration: ServiceWorkerRegistration | undefined;
/** Whether a newer version than this page's has been installed. */
let outdated = false;

/** Reloads into the new version, if there is one. */
export function applyUpdate() {
  if (!outdated && !registration?.waiting) return;
  // With none waiting, another tab has already let it take over.
  if (!registration?.waiting) return location.reload();
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  registration.waiting.postMessage({ type: "SKIP_WAITING" });
}

async function install(table: Table) {
  const { Workbox } = await import("workbox-window");
  const workbox = new Workbox("./sw.js");
  workbox.addEventListener("waiting", () => {
    outdated = true;
    if (table.shell.kiosk) return;
    table.notify({
      text: (words) => words.app.update,
      command: { label: (words) => words.app.reload, run: applyUpdate },
    });
  });
  registration = await workbox.register();
}

/** Call this once the game can be played, so that it does not compete with the first download. */
export function keepOffline(table: Table) {
  if (!OFFLINE) return;
  // With no network, or where service workers are not allowed, the game is simply played as it is.
  const look = () => (registration?.active ? registration.update() : install(table)).catch(() => {});
  void look();
  setInterval(look, LOOK);
  addEventListener("online", look);
}
