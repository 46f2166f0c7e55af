// What is different about a game with somebody whom the server has found.
import { Game, type Side } from "#wasm";
import { onlineWords } from "#words/online";
import type { ServerView } from "../../game/server/server.ts";

/** A side's made-up name, in her language. */
export function aliasOf(reader: { language: string }, view: ServerView | null | undefined, side: Side) {
  const alias = view?.strangers?.aliases[side === "S" ? 0 : 1];
  const { name, colours, things } = onlineWords(reader).alias;
  return alias && name(colours[alias.colour], things[alias.thing]);
}

export const isCalledOff = (view: ServerView | undefined) => !!view?.strangers?.calledOff;

/** A called-off game's record ends with a timeout or a resignation, which the board must not take for a result. */
export function asPlayed(view: ServerView): ServerView {
  if (!isCalledOff(view)) return view;
  const { record, actions } = view;
  const played = { ...view, at: view.at - 1, ...(actions && { actions: actions.slice(0, -1) }) };
  if (record === undefined) return played;
  const game = new Game(record);
  played.record = game.recordAt(played.at);
  game.free();
  return played;
}

/** Whether it has ended, with a result or without. */
export const isOver = (view: ServerView | undefined) => !!view?.result || isCalledOff(view);
