// Rewriting the end of a record.
import type { Game, GameEvent, Side } from "#wasm";

function lastIndex(actions: string[], wanted: (action: string) => boolean) {
  let index = actions.length - 1;
  while (index >= 0 && !wanted(actions[index] ?? "")) index--;
  return index;
}

/** Where the latest action by one of these sides stands in the record, or -1. */
export const latestBy = (game: Game, sides: readonly Side[]) =>
  lastIndex(game.actions, (action) => sides.some((side) => action.startsWith(side)));

/** Takes back the latest action by one of these sides and all after it, and returns the tokens. */
export function takeBack(game: Game, sides: readonly Side[]): string[] {
  const { actions } = game;
  const index = latestBy(game, sides);
  if (index < 0) return [];
  game.truncate(index);
  // Choices made together are taken back together: the second player has now seen the first's.
  if (game.pending) game.undo();
  return actions.slice(game.actions.length);
}

/** Makes the seed of a recorded drop slip instead, and returns the events from that tick on. */
export function slipInstead(game: Game, drop: GameEvent): GameEvent[] {
  const index = latestBy(game, [drop.side]);
  const [lift = "", ...later] = game.actions.slice(index);
  const replay = (first: string) => {
    game.truncate(index);
    return [first, ...later].flatMap((action) => game.act(action));
  };
  const letGo = replay(lift).filter(
    ({ type, side, tick }) => (type === "drop" || type === "slip") && side === drop.side && tick <= drop.tick,
  );
  return replay(`${lift}x${letGo.length}`).filter(({ tick }) => tick >= drop.tick);
}
