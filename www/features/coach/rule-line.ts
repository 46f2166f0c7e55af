import type { Goal, Rules } from "#wasm";
import { learnWords } from "#words/learn";
import { menusWords } from "#words/menus";
import type { Reader } from "../../lib/words/words.ts";

/** The preset, and the rules of it on which a goal turns. */
export function ruleLine(reader: Reader, { preset, lap, lastSeed, roundEnd }: Rules, { type }: Goal) {
  const { rules } = menusWords(reader);
  return [
    `${preset.charAt(0).toUpperCase()}${preset.slice(1)} ·`,
    preset === "dakon" && learnWords(reader).puzzles.mirrored,
    type === "capture" && !lap && rules.lap.no,
    type !== "home" && lap && `${rules.names.lap}: ${rules.lap.yes}`,
    (type === "take" || (type === "win" && lastSeed === "stays")) &&
      `${rules.names.lastSeed}: ${rules.lastSeed[lastSeed]}`,
    type === "win" && rules.roundEnd[roundEnd],
  ]
    .filter(Boolean)
    .join(" ")
    .replace(/ ·$/, "");
}
