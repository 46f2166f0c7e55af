// What this stores, as Your data exports and imports it.

import * as v from "valibot";
import { Game } from "#wasm";
import { isRecord, type Kind, type Kinds, merged, mineStands, union, whole } from "../../lib/store/kind.ts";
import { areTries, mergeTries } from "../curriculum/tries.ts";
import { mergeTallies } from "../element/names/merge-tallies.ts";
import { isTally, type StoredTally } from "../element/names/tally.ts";
import { CHOICES } from "../element/options.ts";
import { addGame } from "./add-game.ts";
import { isSave, type Save } from "./save.ts";

const NUMBER = v.pipe(v.number(), v.finite());
const WHOLE = v.pipe(v.number(), v.integer());

/** What a game from a file must be, besides a `Save`. */
const NOTED = v.object({
  at: NUMBER,
  pace: v.optional(v.picklist(CHOICES.pace)),
  notes: v.optional(
    v.partial(
      v.object({
        id: NUMBER,
        learnt: NUMBER,
        names: v.record(v.string(), v.string()),
        finished: v.record(v.string(), NUMBER),
        fair: v.partial(v.object({ handicap: NUMBER, next: v.string(), first: v.tuple([NUMBER, NUMBER]) })),
      }),
    ),
  ),
});

const having = (entries: v.ObjectEntries) => (value: object) => v.is(v.object(entries), value);

/** A bad record throws. It asks for no view, since a file may have thousands. */
function replays(record: string) {
  new Game(record).free();
  return true;
}

const game: Kind<Save> = {
  open: whole,
  check: (save, name) =>
    isSave(save) && name === `game:${save.id}` && v.is(NOTED, save) && replays(save.record),
  add: (values, _name, theirs) => addGame(values, theirs),
};

export const kinds: Kinds = {
  "game:": game,
  "pair:": merged<StoredTally>(isTally, mergeTallies),
  progress: merged<{ done: string[] }>(having({ done: v.array(v.string()) }), (mine, theirs) => ({
    ...mine,
    done: union(mine.done, theirs.done),
  })),
  streak: merged<{ days: number[] }>(having({ days: v.array(WHOLE) }), (mine, theirs) => ({
    ...mine,
    days: union(mine.days, theirs.days),
  })),
  puzzles: merged(areTries, mergeTries),
  language: mineStands,
  settings: merged(isRecord, (mine, theirs) => ({ ...mine, ...theirs, ...mine })),
  names: merged<{ S: string; N: string }>(having({ S: v.string(), N: v.string() }), (mine) => mine),
  auto: merged<{ profile: string }>(having({ profile: v.string() }), (mine) => mine),
};
