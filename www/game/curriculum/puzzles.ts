import { type Puzzle, tryTaking } from "#wasm";
import { ending } from "../activity/sowing.ts";
import { type Course, type Exercise, rightIf, type Try, type Unit } from "./course.ts";
import generated from "./puzzles.generated.json";

export interface PuzzleUnit extends Unit, Pick<Puzzle, "goal" | "rating"> {
  number: number;
}

function exercise({ record, goal, answers, solution }: Puzzle): Exercise {
  if (goal.type === "take") {
    const taking = (attempt: Try) => tryTaking(goal.seeds, record, attempt.map(({ hole }) => hole).reverse());
    const gained = (attempt: Try) => taking(attempt).gained;
    const judge = (attempt: Try) => {
      const { solved } = taking(attempt);
      return typeof solved === "boolean" ? rightIf(solved) : undefined;
    };
    return {
      record,
      solution,
      judge,
      ask: ({ puzzles }) => puzzles.take(goal.seeds),
      soFar: ({ puzzles }, attempt) => puzzles.soFar(gained(attempt), goal.seeds),
      right: ({ puzzles }, attempt) => `${puzzles.solved} ${puzzles.took(gained(attempt))}`,
      wrong: ({ puzzles }, attempt) => puzzles.short(gained(attempt), goal.seeds),
    };
  }
  const ask: Exercise["ask"] = ({ puzzles }) =>
    "seeds" in goal ? puzzles.capture(goal.seeds) : puzzles[goal.type];
  const win = goal.type === "win";
  return {
    record,
    solution,
    ask,
    judge: ([{ hole }]) => rightIf(answers.includes(hole)),
    right: (words, [last]) => `${words.puzzles.solved} ${win ? words.puzzles.wins : ending(words, last)}`,
    wrong: (words, [last]) => (win ? words.puzzles.loses : `${ending(words, last)} ${ask(words)}`),
  };
}

export const unitOf = (puzzle: Puzzle, number: number): PuzzleUnit => ({
  id: puzzle.id,
  number,
  goal: puzzle.goal,
  rating: puzzle.rating,
  title: ({ puzzles }) => puzzles.title(number),
  grade: ({ puzzles }) => puzzles.grades[puzzle.difficulty as keyof typeof puzzles.grades],
  exercises: [exercise(puzzle)],
});

/** The first 72, which every device has, and which assignments and worksheets use. */
export const graded = (generated.puzzles as Puzzle[]).map((puzzle, index) => unitOf(puzzle, index + 1));

export const puzzles: Course = { kind: "puzzle", units: graded };
