// What the app adds to the element, on its own page or in an iframe: saving, links and an address.

import { appWords } from "#words/app";
import { showProgress } from "../../features/progress/app.ts";
import type { LinkedGame } from "../../features/saves/linked-game.ts";
import { OwnGame } from "../../features/saves/own-game.ts";
import { Saves, TERMS } from "../../features/saves/saves.ts";
import { ACTIVITIES, GAME } from "../../game/element/options.ts";
import type { Host } from "../../game/element/plugins.ts";
import type { Ui } from "../../game/element/ui.ts";
import { loadEngine } from "../../game/engine.ts";
import { isHalfOfPair } from "../../game/saved/save.ts";
import { loadWords } from "../../lib/words/words.ts";
import { framed, linkTo, parameters } from "../../ui/site/address.ts";
import { onErased, store, tabStorage } from "../../ui/site/site-store.ts";
import { openSiteStore } from "../shared/open-store.ts";
import { features } from "./features.ts";
import { iframePrefix } from "./iframe.ts";
import { appMenu, entries } from "./menu.ts";
import { keepSettings, keptProgress } from "./settings.ts";
import { setTurns } from "./title.ts";
import type { KeptVisit, Visit } from "./visit.ts";

const loadLinks = () => import("../../features/saves/linked-game.ts");

export function appHost(ui: Ui & { start(): Promise<void> }): Host {
  let warned = false;
  // Storage is first read before her language has arrived.
  const tell = async (message: "unreadable" | "notSaved") => {
    await Promise.resolve()
      .then(() => ui.start())
      .catch(() => {});
    ui.messages.notify({ text: () => appWords(ui)[message] });
  };
  store.listener = {
    unreadable: () => tell("unreadable"),
    unwritable(full) {
      // A host that allows its iframe no storage at all has meant it.
      if (warned || (framed && !full)) return;
      warned = true;
      void tell("notSaved");
    },
  };
  const prefix = framed ? iframePrefix() : "";
  const storage = store.within(prefix);
  const tab = tabStorage(prefix);
  const game = new OwnGame(ui, new Saves(store, prefix, tab));
  let linked: LinkedGame | undefined;
  let visit: Visit;
  const opened = openSiteStore().then(() => {
    keepSettings(ui.dom.element, storage, store);
    // Her language and carving are then fetched while the engine loads.
    ui.settings.set({});
  });
  onErased(() => import("../../features/data/erase.ts").then((part) => part.startAfresh()));

  return {
    storage,
    progress: keptProgress(store),
    showProgress: () => showProgress(ui),
    menu: appMenu(ui, game),
    link: linkTo,
    turns: (count, label) => setTurns(ui, count, label),
    recorded: (fresh) => game.recorded(fresh),
    async prepare() {
      await opened;
      if (game.saves.recent.some(isHalfOfPair)) {
        const [{ upgradePairs }] = await Promise.all([import("../../game/play/old-pairs.ts"), loadEngine()]);
        game.saves.upgrade(upgradePairs);
      }
      if (
        !ui.exhibit &&
        !location.hash &&
        ![...GAME, ...TERMS, ...ACTIVITIES].some((name) => parameters().has(name))
      )
        return;
      const { LinkedGame } = await loadLinks();
      // The element itself reports a language that does not arrive.
      await loadWords(ui.settings.options.lang ?? "en").catch(() => {});
      linked = new LinkedGame(ui, game);
    },
    started(refused) {
      const kept = tab.read<KeptVisit>("visit", ({ open }) => ACTIVITIES.includes(open[0]));
      // A new player meets `auto`, until she chooses another. An iframe keeps the element's defaults.
      const unasked = !framed && !parameters().has("north") && ui.settings.options.south === "human";
      if (unasked && (game.latest()?.north ?? "auto") === "auto") ui.settings.set({ north: "auto" });
      if (linked) linked.start(refused);
      else game.comeBack(game.returning ?? game.latest());
      const asked = entries.find(({ parameter }) => parameter && parameters().has(parameter));
      if (kept) void ui.activities.open(...kept.open);
      else asked?.run(ui);
      // An icon's badge outlasts the page that set it.
      if (!framed) setTurns(ui, 0, String);
      for (const feature of features) feature.started?.(ui, !linked && !kept && !asked);
      game.saves.archiveOlder();
      document.addEventListener("visibilitychange", () => game.cameIntoView());
      addEventListener("pagehide", () => game.saves.keepInTab());
      addEventListener("hashchange", ({ newURL }) => {
        const { hash, href } = location;
        // Back has passed through an address that the page has since put right.
        if (newURL !== href) return;
        void ui.fetch(loadLinks, ({ LinkedGame }) => new LinkedGame(ui, game).fragmentChanged(hash));
      });
    },
    visiting(place, record) {
      visit = { place, record };
      import("./visit.ts").then(
        ({ noteVisit }) => noteVisit(ui, tab, visit),
        () => {},
      );
    },
  };
}
