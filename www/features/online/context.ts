import { onlineWords } from "#words/online";
import type { Ui } from "../../game/element/ui.ts";
import type { Entry } from "../../game/server/links.ts";
import type { Server } from "../../game/server/server.ts";
import type { Seat, Seats } from "./seats.ts";
import type { Turns } from "./turns.ts";

/** What the list of games and a live game share. */
export interface Online {
  readonly ui: Ui;
  readonly server: Server;
  readonly seats: Seats;
  readonly turns: Turns;
  readonly anybody: { readonly isOffered: boolean; start(): void; tile(): unknown };
  /** Puts a game on the board. `inviting` also shows its invitation. */
  enter(entry: Entry, inviting?: boolean): void;
}

/** Keeps a seat, and warns her if the browser will not. */
export function takeSeat(
  { ui, server, seats }: Pick<Online, "ui" | "server" | "seats">,
  taken: Omit<Seat, "server" | "at">,
): Seat {
  const seat = { ...taken, server: server.address, at: Date.now() };
  if (!seats.keep(seat)) ui.messages.notify({ text: () => onlineWords(ui).notKept });
  return seat;
}
