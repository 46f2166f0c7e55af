// The desk, on real boards or online: `#tournament`, `#tournament/new` and `#tournament/ID/TAB`.

import { html } from "lit/html.js";
import diagramStyles from "../../game/diagram/diagram.css";
import { loadEngine } from "../../game/engine.ts";
import { pageServer } from "../../game/server/server.ts";
import { linkStyles } from "../../ui/link-dialog.ts";
import type { Page } from "../../ui/page/page.ts";
import styles from "./desk.css";
import { deskView } from "./desk-view.ts";
import { loadTournaments } from "./engine.ts";
import { homeView, openFileButton } from "./home.ts";
import { OnlineDesk } from "./online/desk.ts";
import { Keys } from "./online/keys.ts";
import onlineStyles from "./online/online.css";
import { onlineDeskView } from "./online/screen.ts";
import { onlineSetUp } from "./online/set-up.ts";
import { RealBoardsDesk } from "./real-boards.ts";
import { setUp } from "./set-up.ts";
import { Store } from "./store.ts";
import { bigScreen } from "./views/big-screen.ts";
import viewStyles from "./views/views.css";

/** Fetches the engines, and returns what draws the screen that the address names. */
export async function open(page: Page) {
  await Promise.all([loadTournaments(), loadEngine()]);
  page.adopt(diagramStyles);
  page.adopt(viewStyles);
  page.adopt(styles);
  page.adopt(onlineStyles);
  page.adopt(linkStyles);
  const server = pageServer();
  const keys = server && new Keys(page.storage);
  const store = new Store(page.storage);
  const setUpView = setUp(page, store, server && keys && onlineSetUp(page, server, keys));
  const screen = bigScreen(page);
  let desk: RealBoardsDesk | OnlineDesk | undefined;
  page.storage.onChange((name) => store.forget(name ?? null));

  /** The tournament with this id, which stays open for as long as she is at it. */
  function deskOf(id: string) {
    const [kept, key] = [store.get(id), keys?.get(id)];
    if (desk?.id === id && (kept || key)) return desk;
    if (desk instanceof OnlineDesk) desk.close();
    if (kept) return new RealBoardsDesk(page, store, id, kept);
    return server && keys && key && new OnlineDesk(page, server, keys, key);
  }

  function view() {
    const [id = "", tab] = page.route;
    desk = deskOf(id);
    const isMissing = desk instanceof OnlineDesk && !desk.isHere;
    if (desk && !isMissing && tab === "screen") return screen.view(desk.shown());
    screen.leave();
    if (desk) return desk instanceof OnlineDesk ? onlineDeskView(desk, tab) : deskView(desk, tab);
    if (id !== "new" && (store.list().length || keys?.list().length)) return homeView(page, store, keys);
    return html`${setUpView()}<div class="actions elsewhere">${openFileButton(page, store, keys)}</div>`;
  }

  return view;
}
