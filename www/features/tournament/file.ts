// A tournament as it is stored, and as one file that carries it to another device.
import * as v from "valibot";
import { type Invalid, open, startsSeen, type Tournament } from "#tournament-wasm";
import { viewOf } from "../../game/view-of.ts";
import type { Timer } from "./views/timer.ts";

const FORMAT = "congkak-tournament";
/** In version 1 the tournament's own fields lie beside the title. Version 3 added fair pairs. */
const VERSION = 3;

/** Far more than any tournament takes. */
export const MAX_FILE_BYTES = 64 << 20;

export interface Kept {
  title: string;
  tournament: Tournament;
  timer: Timer;
  /** When it was last changed, as `Date.now` counts. */
  changed: number;
}

const whole = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
export const moment = whole(0, 8e15);
export const SYSTEM = v.picklist(["swiss", "round-robin", "knock-out"]);
export const TIMER = v.object({ minutes: whole(1, 999), ends: v.optional(moment), left: v.optional(moment) });

const KEPT = v.object({
  title: v.string(),
  tournament: v.optional(v.unknown()),
  timer: TIMER,
  changed: moment,
});

export type Damage = { code: "not-json" | "other-file" | "newer" | "too-large" } | Invalid;

function isPair(record: string) {
  try {
    return viewOf(record).pair;
  } catch {
    return false;
  }
}

/** What a value of any version holds, or the first thing that is wrong with it. */
export function check(value: unknown): { kept: Kept } | { damage: Damage } {
  const parsed = v.safeParse(KEPT, value, { abortEarly: true });
  if (!parsed.success) return { damage: { code: "field", path: v.getDotPath(parsed.issues[0]) ?? "" } };
  try {
    const tournament = open(parsed.output.tournament ?? value);
    if (!startsSeen(tournament).every(isPair))
      return { damage: { code: "field", path: "tournament.starts" } };
    return { kept: { ...parsed.output, tournament } };
  } catch (error) {
    return {
      damage: ((error as Error).cause as Invalid | undefined) ?? { code: "field", path: "tournament" },
    };
  }
}

export const toFile = (kept: Kept) => `${JSON.stringify({ format: FORMAT, v: VERSION, ...kept })}\n`;

export function fromFile(text: string): ReturnType<typeof check> {
  let value: { format?: unknown; v?: unknown } | null;
  try {
    value = JSON.parse(text);
  } catch {
    return { damage: { code: text.includes(FORMAT) ? "not-json" : "other-file" } };
  }
  if (value?.format !== FORMAT) return { damage: { code: "other-file" } };
  if (value.v === 1 || value.v === 2 || value.v === VERSION) return check(value);
  return { damage: Number(value.v) > VERSION ? { code: "newer" } : { code: "field", path: "v" } };
}
