// What the server says of a tournament to its teacher.
import type { Action, Tournament } from "#tournament-wasm";
import type { BySide } from "#wasm";
import type { Api, ServerView } from "../../../game/server/server.ts";

export type TeacherView = Omit<Api["TeachersView"], "tournament"> & { tournament: Tournament };

/** What one change did. Each new game is its round, its table and its id. */
export interface Steps {
  version: number;
  steps: Action[];
  games: [number, number, string][];
}

/** A game of the latest round. */
export interface LiveBoard extends ServerView {
  /** Each row runs from hole 1, with `null` for a burnt hole. */
  state: {
    south: (number | null)[];
    north: (number | null)[];
    stores: BySide<number>;
    rounds: BySide<number>[];
  };
}
