import { deskWords } from "#words/desk";
import { menusWords } from "#words/menus";
import { onlineDeskWords } from "#words/online-desk";
import { failure } from "../../../game/server/failure.ts";
import type { ServerError } from "../../../game/server/server.ts";
import type { Reader } from "../views/round.ts";

/** Says why the server refused, in the desk's own words where it has them. */
export function explain(reader: Reader, error: ServerError) {
  const { faults, noPairing, changedMeanwhile, bracketFull } = deskWords(reader);
  return failure(reader, error, {
    ...onlineDeskWords(reader).errors,
    "no-fair-start": menusWords(reader).newGame.notFound,
    "too-few": faults.tooFew,
    "no-table": changedMeanwhile,
    closed: bracketFull,
    over: noPairing,
    stale: changedMeanwhile,
    "round-open": changedMeanwhile,
    "name-taken": changedMeanwhile,
  });
}
