// The app: one element that fills the page, with a host that makes it the player's own or a kiosk.
import "../shared/element.ts";
import { appWords } from "#words/app";
import { applyUpdate, keepOffline } from "../../features/offline/offline.ts";
import { attachHost } from "../../game/element/element.ts";
import { ATTRIBUTES } from "../../game/element/options.ts";
import type { Host } from "../../game/element/plugins.ts";
import { findSiteExhibit } from "../../game/exhibit/site-exhibit.ts";
import { watchBack } from "../../lib/back.ts";
import { spoken } from "../../lib/words/words.ts";
import { framed, parameters } from "../../ui/site/address.ts";
import { reloadWhenReachable } from "../../ui/site/reload.ts";
import { findServer, namedServer } from "../../ui/site/site-server.ts";
import { openSiteStore } from "../shared/open-store.ts";
import { appHost } from "./app-host.ts";
import { postEvents } from "./iframe.ts";
import { pictures } from "./pictures.ts";
import { followLanguage } from "./title.ts";

const element = document.createElement("congkak-game");
// The single file has no address that tells one build from another.
const host: Host = SINGLE_FILE ? {} : { pictures };
const ui = attachHost(element, host);

function kioskHost(): Host {
  let kiosk: typeof import("../../features/kiosk/kiosk.ts");
  return {
    kiosk: true,
    async prepare() {
      kiosk = await import("../../features/kiosk/kiosk.ts");
      await Promise.all([kiosk.fetchFirst(ui), openSiteStore()]);
    },
    started: () => kiosk.runKiosk(ui, host),
    // Nobody is there to try again if the table starts before its network.
    failed: () => reloadWhenReachable(),
  };
}

function workOffline() {
  const command = { label: () => appWords(ui).reload, run: applyUpdate };
  host.applyUpdate = applyUpdate;
  // A kiosk takes an update by itself, between visitors.
  keepOffline(
    () => host.kiosk || ui.messages.notify({ text: () => appWords(ui).update, command }),
    () =>
      import("../../game/curriculum/keep-packs.ts")
        .then(({ keepPacks }) => keepPacks(host.storage))
        .catch(() => {}),
  );
}

// In an iframe on the same origin, the host page's language comes first.
element.lang = spoken(frameElement?.closest("[lang]")?.getAttribute("lang"), ...navigator.languages) ?? "en";
for (const [name, value] of parameters()) if (ATTRIBUTES.includes(name)) element.setAttribute(name, value);
// A package for a learning platform names its assignment in the page.
if (parameters().has("assignment") || document.querySelector("[data-assignment]"))
  host.prepare = async () => (await import("./assignment.ts")).prepare(ui);
else {
  Object.assign(host, parameters().has("kiosk") ? kioskHost() : appHost(ui));
  if (!SINGLE_FILE && !parameters().has("exhibit"))
    host.findExhibit = (found) => findSiteExhibit(found, host.kiosk);
}

const useServer = () => {
  if (namedServer() && !element.hasAttribute("server")) element.setAttribute("server", namedServer());
};
useServer();
const serverFound = host.kiosk || parameters().has("server") ? undefined : findServer().then(useServer);
// Only a link to something on the server waits to hear where that is.
if (parameters().has("online") || parameters().has("box")) {
  const { prepare } = host;
  host.prepare = async () => void (await Promise.all([serverFound, prepare?.()]));
}

// The board is the whole page, so keys go to it even before it has the focus.
addEventListener("keydown", (event) => {
  if (event.target === document.body) ui.dom.onKey(event);
});
followLanguage(ui);
watchBack();
document.querySelector("#no-script")?.remove();
document.querySelector("main")?.append(element);

if (framed) postEvents(element);
else ui.start().then(workOffline, () => {});
