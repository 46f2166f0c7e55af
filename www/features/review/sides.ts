// Whose game is under review.
import { continues, type Side } from "#wasm";
import type { Opening, Ui } from "../../game/element/ui.ts";
import { SIDES } from "../../game/places.ts";
import { whoIs } from "../../game/seats/players.ts";
import { type Naming, unnamed } from "./controls.ts";

/** As `review` names the side that she played, so that a reload keeps it. */
const SIDE_NAMES = { S: "south", N: "north" };

export interface Sides {
  /** The side that she played, in a record from elsewhere, and its name in an address. */
  hers: Side | undefined;
  address: string;
  /** Whether it is her own game. */
  isOwn: boolean;
  who: Naming;
}

export function sidesOf(ui: Ui, { record, own, value, game, origin }: Opening): Sides {
  const hers = origin?.side ?? SIDES.find((side) => value.startsWith(SIDE_NAMES[side]));
  const { south, north, characters } = ui.settings.options;
  // After a reload it is the address that gives her own game.
  const isOwn = own || (!hers && game.view.at > 0 && continues(record, game.session.publicRecord));
  // A record that a page or a link has given was not played by "you".
  const names = isOwn && south === "human" && north === "human" ? game.notes.names : undefined;
  const who: Naming = (side) => {
    if (hers && !own) return side === hers ? "you" : "rival";
    if (names?.[side]) return { name: names[side] };
    return isOwn ? whoIs({ S: south, N: north }, side, characters) : unnamed(side);
  };
  return { hers, address: hers ? SIDE_NAMES[hers] : "", isOwn, who };
}
