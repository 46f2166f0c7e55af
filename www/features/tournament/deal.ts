// A fair pair for each round on real boards. It is dealt on this device, so it needs no network.
import { apply, type FairPairs, type Tournament } from "#tournament-wasm";
import { type Preset, pairRecord, rulesRecord, swappedStart } from "#wasm";
import { Computer } from "../../game/computer/computer.ts";
import { fairStart } from "../../game/starts/starts.ts";
import { viewOf as positionOf } from "../../game/view-of.ts";
import { viewOf } from "./engine.ts";

/** After this many milliseconds of searching, a start from the tables will do. */
const PATIENCE = 2000;
/** So many of the tables' starts are tried, in search of one that the tournament has not had. */
const DRAWS = 20;

const computer = new Computer();
const dice = () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

export function fairPairs(preset: Preset): FairPairs {
  const rules = rulesRecord({ preset, rounds: 1 });
  const { holes, seeds } = positionOf(rules).rules;
  return { rules, seeds: 4 * holes * seeds };
}

/** Anybody can read the tables, so a start that is proved now comes first. */
async function* candidates(rules: string) {
  yield await computer.findStart(rules, 0, dice(), AbortSignal.timeout(PATIENCE)).catch(() => null);
  for (let left = DRAWS; left; left--) yield (await fairStart(rules, 0, dice(), async () => null))?.record;
}

/** The tournament with a start for every table that is waiting for one. */
export async function withStarts(tournament: Tournament): Promise<Tournament> {
  const { fair, undealt: round } = viewOf(tournament);
  if (!fair || !round) return tournament;
  for await (const record of candidates(fair.rules)) {
    if (!record) continue;
    const start = pairRecord(record, swappedStart(record));
    try {
      return withStarts(apply(tournament, { type: "deal", round, start }));
    } catch {
      // It has had that one.
    }
  }
  throw new Error("no fair start", { cause: { code: "no-fair-start" } });
}
