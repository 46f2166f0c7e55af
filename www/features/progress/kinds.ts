// What the chart reads, as Your data exports and imports it.
import { type History, isHistory, KEPT } from "../../game/element/result/history.ts";
import { type Kinds, merged } from "../../lib/store/kind.ts";

export const kinds: Kinds = {
  choices: merged<History>(isHistory, (mine, theirs) => {
    const byId = new Map([...theirs.games, ...mine.games].map((game) => [game[3], game]));
    return { games: [...byId.values()].sort((a, b) => a[2] - b[2] || a[3] - b[3]).slice(-KEPT) };
  }),
};
