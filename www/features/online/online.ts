// Playing somebody far away. It is fetched when opened, and nothing else in the game speaks to a server.

import { onlineWords } from "#words/online";
import type { Opening, Ui } from "../../game/element/ui.ts";
import { JOIN, readEntry, readPlaceKey, readTournament } from "../../game/server/links.ts";
import { Server } from "../../game/server/server.ts";
import { linkStyles } from "../../ui/link-dialog.ts";
import { OnlineActivity } from "./activity.ts";
import { Anybody } from "./anybody.ts";
import type { Online } from "./context.ts";
import { lobby } from "./lobby.ts";
import styles from "./online.css";
import { Seats } from "./seats.ts";
import type { StoredSecret } from "./secrets.ts";
import { Turns } from "./turns.ts";

type Whole = Online & { anybody: Anybody };

/** What each element has with each server, by its address. */
const known = new WeakMap<Ui, Map<string, Whole>>();

function onlineWith(ui: Ui, server: Server): Whole {
  const all = known.get(ui) ?? new Map<string, Whole>();
  const seats = new Seats(ui, server.address);
  const counted = () =>
    ui.host.turns?.(
      [...all.values()].reduce((sum, { turns }) => sum + turns.count, 0),
      () => onlineWords(ui).standings.yours,
    );
  const shared: Omit<Online, "anybody"> = {
    ui,
    server,
    seats,
    turns: new Turns(ui, server, seats, counted),
    enter(entry, inviting = false) {
      online.anybody.cancel();
      ui.activities.begin((stage) => new OnlineActivity(online, stage, entry, { inviting }));
    },
  };
  const online: Whole = all.get(server.address) ?? { ...shared, anybody: new Anybody(shared) };
  known.set(ui, all.set(server.address, online));
  ui.dom.adopt(styles);
  ui.dom.adopt(linkStyles);
  void online.turns.watch();
  return online;
}

/** Looks out for her turn on every server where she has a seat or a place, and goes on with a seek. */
export function watch(ui: Ui) {
  const { storage } = ui.host;
  for (const name of ["seat:", "pupil:", "seek:"].flatMap((prefix) => storage?.names(prefix) ?? [])) {
    const held = storage?.read<StoredSecret>(name, ({ server }) => new Server(server, document.baseURI));
    if (held && !known.get(ui)?.has(held.server))
      onlineWith(ui, new Server(held.server, document.baseURI)).anybody.resume();
  }
}

function serverOf(ui: Ui): Server | undefined {
  const { server: given } = ui.settings.options;
  try {
    if (given) return new Server(given, document.baseURI);
    ui.messages.fail(() => onlineWords(ui).errors["no-server"], { about: "server" });
  } catch {
    ui.messages.fail((words) => words.errors.value("server", `${given}`.slice(0, 60), "https://…"), {
      about: "server",
    });
  }
  return undefined;
}

const joinTournament = (online: Whole, id: string | undefined, key: string | undefined) =>
  void online.ui.fetch(
    () => import("./pupil/activity.ts"),
    ({ PupilActivity }) => {
      online.anybody.cancel();
      online.ui.activities.begin((stage) => new PupilActivity(online, stage, id, key));
    },
  );

/** Opens the game or tournament that the value names, or with none her list of games. */
export function open(ui: Ui, { value, game }: Opening) {
  const server = serverOf(ui);
  if (!server) return;
  const online = onlineWith(ui, server);
  const entry = readEntry(value, location.hash);
  const tournament = readTournament(value);
  if (entry) online.enter(entry);
  else if (tournament || value.toLowerCase() === JOIN)
    joinTournament(online, tournament, readPlaceKey(value, location.hash));
  else if (/^(|on|yes|true)$/i.test(value)) ui.showDialog(lobby(online, game));
  else ui.messages.fail(() => onlineWords(ui).errors["bad-link"], { about: "online" });
}
