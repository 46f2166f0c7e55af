// The shape that lessons and puzzles share.

import type { Hole, Place, Sowing } from "#wasm";
import type { LearnWords } from "#words/learn";
import { wholeNumber } from "../../lib/typed.ts";

/** The choices of one try, the latest first. */
export type Try = readonly [Sowing, ...Sowing[]];

/** One position, and something for South to do in it. */
export interface Exercise {
  record: string;
  /** The places to ring while it is asked, and once it is done. */
  marked?: readonly Place[];
  markedAfter?: readonly Place[];
  /** North's choice after South's. */
  reply?: Hole;
  /** One way to do it, for hints. */
  solution: readonly Hole[];
  /** Undefined while South should choose again. */
  judge(attempt: Try): "right" | "wrong" | undefined;
  ask(words: LearnWords): string;
  /** How far an unfinished try has got. */
  soFar?(words: LearnWords, attempt: Try): string;
  right(words: LearnWords, attempt: Try): string;
  wrong(words: LearnWords, attempt: Try): string;
}

/** A lesson or a puzzle. */
export interface Unit {
  id: string;
  title(words: LearnWords): string;
  /** A puzzle's difficulty, in words. */
  grade?(words: LearnWords): string;
  exercises: readonly [Exercise, ...Exercise[]];
}

export interface Course {
  kind: "lesson" | "puzzle";
  units: readonly Unit[];
}

export const keyOf = (course: Course, unit: Unit) => `${course.kind}:${unit.id}`;

/** The unit that an attribute names, by id or number. With no name, the first that is not yet done. */
export function find(course: Course, value: string, done: readonly string[]): Unit | undefined {
  const { units } = course;
  if (/^(|on|yes|true)$/.test(value))
    return units.find((unit) => !done.includes(keyOf(course, unit))) ?? units[0];
  return units.find(({ id }) => id === value) ?? units[(wholeNumber(value) ?? 0) - 1];
}

export const rightIf = (right: boolean) => (right ? "right" : "wrong");
