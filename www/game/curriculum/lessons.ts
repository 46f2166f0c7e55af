import type { LearnWords } from "#words/learn";
import { cameHome, ending } from "../activity/sowing.ts";
import { type Course, type Exercise, rightIf, type Unit } from "./course.ts";

type Lessons = LearnWords["lessons"];
type Script = Pick<Exercise, "solution"> &
  Partial<Pick<Exercise, "marked" | "markedAfter" | "reply" | "judge">>;

/** Without a `judge`, every choice shows the point. */
function exercise(name: Exclude<keyof Lessons, "titles">, record: string, script: Script): Exercise {
  return {
    record,
    judge: () => "right",
    ask: ({ lessons }) => lessons[name].ask,
    right: ({ lessons }) => lessons[name].right,
    wrong(words, [last]) {
      const text = words.lessons[name];
      return `${ending(words, last)} ${"tip" in text ? text.tip : ""}`;
    },
    ...script,
  };
}

const lesson = (id: keyof Lessons["titles"], ...exercises: Unit["exercises"]): Unit => ({
  id,
  title: ({ lessons }) => lessons.titles[id],
  exercises,
});

// Few seeds and empty stores leave only the point to look at, until the last lesson's real 98.
const units = [
  lesson(
    "sowing",
    exercise("sow", "rules=congkak seeds=1 from=0,0,0,5,0,0,0/0/0,2,1,2,1,2,1/0/S", {
      solution: ["S4"],
      marked: ["S4"],
      markedAfter: ["S"],
    }),
  ),
  lesson(
    "store",
    exercise("home", "rules=congkak seeds=2 from=0,0,7,0,3,4,0/0/2,0,3,2,3,2,2/0/S", {
      solution: ["S5"],
      judge: ([last]) => rightIf(cameHome(last)),
    }),
    exercise("twice", "rules=congkak seeds=2 from=0,0,0,6,0,2,1/0/0,0,0,4,5,5,5/0/S", {
      solution: ["S7", "S6"],
      judge: ([last, earlier]) => (cameHome(last) ? earlier && "right" : "wrong"),
    }),
  ),
  lesson(
    "relay",
    exercise("relay", "rules=congkak seeds=2 from=0,5,0,0,0,4,0/0/0,6,3,3,2,3,2/0/S", {
      solution: ["S6"],
      marked: ["S6"],
      markedAfter: ["N"],
      judge: ([last]) => rightIf(last.relays > 0),
    }),
    exercise("relayHome", "rules=congkak seeds=2 from=0,0,2,0,2,3,3/0/0,0,0,4,5,4,5/0/S", {
      solution: ["S3"],
      judge: ([last]) => rightIf(cameHome(last)),
    }),
  ),
  lesson(
    "stop",
    exercise("stop", "rules=congkak seeds=2 from=0,0,0,0,4,0,3/0/0,0,5,4,5,4,3/0/S", {
      solution: ["S5"],
      reply: "N6",
    }),
  ),
  lesson(
    "capture",
    exercise("capture", "rules=congkak seeds=2 from=0,2,0,0,4,0,2/0/0,2,3,8,2,3,2/0/S", {
      solution: ["S2"],
      marked: ["N4"],
      judge: ([last]) => rightIf(last.captured > 0),
    }),
    exercise("bigger", "rules=congkak seeds=2 from=1,0,2,0,0,0,2/0/0,3,9,2,3,2,4/0/S", {
      solution: ["S3"],
      judge: ([last]) => rightIf(last.captured === 9),
    }),
  ),
  lesson(
    "together",
    exercise("together", "rules=congkak seeds=2 from=0,0,0,0,4,0,3/0/0,0,4,7,3,4,3/0/SN", {
      solution: ["S5"],
      reply: "N4",
    }),
  ),
  lesson(
    "rounds",
    exercise("end", "rules=congkak from=0,0,0,0,0,0,1/57/1,0,2,0,0,0,0/37/S", {
      solution: ["S7"],
      marked: ["S7"],
      markedAfter: ["N6", "N7"],
    }),
    exercise("burnt", "rules=congkak from=6,0,0,0,0,0,7/45/7,7,7,7,7,x,x/5/S", { solution: ["S7"] }),
  ),
];

export const lessons: Course = { kind: "lesson", units };
