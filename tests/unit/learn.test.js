import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Game, Judge, trySowing } from "#wasm";
import { learnWords } from "#words/learn";
import { ReviewedGame } from "../../www/features/review/reviewed-game.ts";
import { find } from "../../www/game/curriculum/course.ts";
import { lessons } from "../../www/game/curriculum/lessons.ts";
import { readTopic } from "../../www/game/curriculum/levels.ts";
import generated from "../../www/game/curriculum/puzzles.generated.json";
import { puzzles } from "../../www/game/curriculum/puzzles.ts";
import { ATTRIBUTES, readOptions, recordOf } from "../../www/game/element/options.ts";
import { cases } from "./support.js";

const teaching = learnWords({ language: "en" });

function read(record, reader) {
  const game = new Game(record);
  const value = reader(game);
  game.free();
  return value;
}
const stateOf = (record) => read(record, (game) => game.state);

/** Every way of trying an exercise, to its verdict. */
function tries(exercise, record = exercise.record, before = []) {
  const own = read(record, (game) => game.legal).filter((hole) => hole.startsWith("S"));
  expect(own, record).not.toEqual([]);
  return own.flatMap((hole) => {
    const attempt = [trySowing(record, hole), ...before];
    const outcome = exercise.judge(attempt);
    const after = `${record} ${hole}`;
    if (!outcome) return tries(exercise, after, attempt);
    return { attempt, outcome, holes: attempt.map(({ hole }) => hole).reverse(), after };
  });
}

function judge(record, nodes = 500_000) {
  const search = new Judge(record, nodes);
  let answer;
  while (!answer) answer = search.step();
  search.free();
  return answer;
}

describe("lessons", () => {
  const exercise = (id, step = 0) => lessons.units.find((unit) => unit.id === id).exercises[step];

  test("each hint is right, each reply is legal, and each wrong try is explained with a tip", () => {
    const tips = Object.values(teaching.lessons).flatMap(({ tip }) => tip ?? []);
    for (const each of lessons.units.flatMap(({ exercises }) => exercises)) {
      const all = tries(each);
      expect(all.find(({ holes }) => `${holes}` === `${each.solution}`).outcome).toBe("right");
      for (const { outcome, attempt, after } of all) {
        if (each.reply) expect(stateOf(`${after} ${each.reply}`).choose).toEqual(["S"]);
        if (outcome === "wrong")
          expect(tips.some((tip) => each.wrong(teaching, attempt).endsWith(tip))).toBe(true);
      }
    }
  });

  test("the positions do what the text says", () => {
    const right = (...name) => tries(exercise(...name)).filter(({ outcome }) => outcome === "right");
    expect(right("sowing")).toMatchObject([{ attempt: [{ gained: 1, relays: 0, end: "N1" }] }]);
    expect(right("store", 1)).toMatchObject([{ holes: ["S7", "S6"] }]);
    expect(right("relay")).toMatchObject([{ attempt: [{ relays: 2 }] }]);
    expect(right("relay", 1)).toMatchObject([{ attempt: [{ relays: 1, end: "S" }] }]);
    expect(right("capture")).toMatchObject([{ attempt: [{ captured: 8, gained: 9 }] }]);
    expect(tries(exercise("capture", 1)).filter(({ attempt }) => attempt[0].captured)).toHaveLength(2);
    expect(stateOf(right("rounds")[0].after)).toMatchObject({
      rounds: [[58, 40]],
      north: [7, 7, 7, 7, 7, null, null],
    });
    for (const { after } of right("rounds", 1)) expect(stateOf(after).north.slice(0, 5)).not.toContain(7);
  });
});

describe("puzzles", () => {
  test("a try is accepted exactly when it meets the goal", () => {
    expect(puzzles.units.length).toBeGreaterThanOrEqual(60);
    for (const [i, { id, record, goal, solution }] of generated.puzzles.entries()) {
      const all = tries(puzzles.units[i].exercises[0]);
      const meets = {
        home: ({ after }) => `${stateOf(after).choose}` === "S",
        capture: ({ attempt }) => attempt[0].captured >= goal.seeds,
        take: ({ after }) => stateOf(after).stores[0] - stateOf(record).stores[0] >= goal.seeds,
        win: ({ after }) => judge(after, 20_000_000).verdict.winner === "S",
      }[goal.type];
      for (const each of all) expect(each.outcome === "right", `${id} ${each.holes}`).toBe(meets(each));
      expect(all.find(({ holes }) => `${holes}` === `${solution}`)?.outcome, id).toBe("right");
    }
  }, 120_000);

  test("a lesson is found by id or by number, or is the first not done", () => {
    const [first, second] = lessons.units;
    for (const value of [second.id, "2", ""])
      expect(find(lessons, value, [`lesson:${first.id}`])).toBe(second);
    for (const value of ["0", "1.5", "999", "length"]) expect(find(lessons, value, [])).toBeUndefined();
  });
});

describe("review", () => {
  test("the rounds of a review, cut in any order, hold every action once and end on the record's totals", () => {
    const records = [...cases("records").filter((_, i) => i % 4 === 0), ...cases("corners")];
    for (const { record } of records) {
      const reviewed = new ReviewedGame(record);
      const rounds = [];
      for (let number = reviewed.last; number >= reviewed.first; number--)
        rounds.unshift(reviewed.round(number));
      expect(
        rounds.flatMap(({ moves }) => moves.flatMap(({ actions }) => actions)),
        record,
      ).toEqual(read(record, ({ actions, pending }) => (pending ? actions.slice(0, -1) : actions)));
      const totals = rounds.flatMap(({ moments }) =>
        moments.filter(({ ended }) => ended).map(({ stores }) => stores),
      );
      expect(totals, record).toEqual(stateOf(record).rounds.slice(reviewed.first - 1));
    }
  }, 120_000);

  test("two choices made together are one move, and a hidden one is not shown", () => {
    const { moves } = new ReviewedGame("S1 N1 S4").round(1);
    expect(moves.map(({ holes }) => holes)).toEqual([["S1", "N1"]]);
  });

  test("where only one hole wins, every other is a proved mistake, and the better line wins", () => {
    for (const { record, answers } of generated.puzzles.filter(({ id }) => id.startsWith("finish"))) {
      for (const hole of read(record, (game) => game.legal)) {
        const review = new ReviewedGame(`${record} ${hole}`).review(1);
        while (review.query) review.answer(judge(review.query.record));
        const { mistake } = review.assessments[1];
        if (answers.includes(hole)) expect(mistake).toBeNull();
        else {
          expect(mistake).toMatchObject({ lost: "win", proved: true });
          expect(stateOf([record, ...mistake.line].join(" ")).result).toBe("S");
        }
      }
    }
  });
});

test("every link in the teachers' pages opens something", () => {
  const pages = ["teaching", "learning"].map((name) =>
    readFileSync(new URL(`../../docs/${name}.md`, import.meta.url)),
  );
  const links = [...`${pages}`.matchAll(/`(\?.+?)[#`]/g)].map(([, query]) => new URLSearchParams(query));
  expect(links.length).toBeGreaterThan(10);
  for (const link of links) {
    const given = (name) => link.get(name);
    expect([...link.keys()].filter((name) => !ATTRIBUTES.includes(name))).toEqual([]);
    expect(readOptions(given).bad).toEqual([]);
    expect(stateOf(recordOf(given)).result).toBeNull();
    expect(readTopic(given("drill") ?? ""), `${link}`).toBeDefined();
    for (const course of given("puzzle") === "daily" ? [lessons] : [lessons, puzzles])
      expect(find(course, given(course.kind) ?? "", []), `${link}`).toBeDefined();
  }
});
