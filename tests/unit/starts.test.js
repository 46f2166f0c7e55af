import { expect, test } from "vitest";
import { Solver, StartFinder } from "#wasm";
import { dealFair } from "../../www/game/starts/deal.ts";
import { fairStart } from "../../www/game/starts/starts.ts";
import "./support.js";

function finish(search) {
  let answer;
  while (answer === undefined) answer = search.step();
  search.free();
  return answer;
}

const search = async (...question) => finish(new StartFinder(...question));
const noSearch = () => expect.unreachable("the table should have it");

/** Whether the side to choose ends with exactly half the seeds plus `margin`: without it, she draws. */
function hasMargin(record, margin) {
  const level = (_, south, own, north, other, side) => {
    const shift = side === "S" ? margin : -margin;
    return `from=${south}/${own - shift}/${north}/${Number(other) + shift}/${side}`;
  };
  const even = record.replace(/from=(.+)\/(\d+)\/(.+)\/(\d+)\/([SN])/, level);
  return finish(new Solver(even, false, 2 ** 32 - 1)).outcome === "draw";
}

test("a head start stays with South through both rounds of a pair", async () => {
  const deal = (handicap) => dealFair("rules=malaysia rounds=1", { handicap, pair: true }, 301, noSearch);
  expect(await deal(0)).toMatch(/ pair=swapped$/);
  for (const handicap of [-6, 10]) {
    const pair = await deal(handicap);
    const [first, second] = ["from", "pair"].map((key) => pair.match(`${key}=(\\S+)`)[1]);
    expect([first.at(-1), second.at(-1)]).toEqual(["S", "N"]);
    expect(hasMargin(`rules=malaysia from=${first}`, handicap)).toBe(true);
    expect(hasMargin(`rules=malaysia from=${second}`, -handicap)).toBe(true);
  }
});

test("other ways of sowing, other sizes and wide margins are searched for", async () => {
  const asked = [];
  const questions = [
    ["rules=dakon mikul=yes", 0, 1],
    ["round-end=mover", 3, 2],
    ["lap=yes", 0, 3],
    ["seeds=6", 0, 4],
    ["holes=5", -3, 5],
    ["rules=congkak", 45, 6],
  ];
  const findsNone = async (...question) => {
    asked.push(question);
    return null;
  };
  for (const question of questions) expect(await fairStart(...question, findsNone)).toBeNull();
  expect(asked).toEqual(questions);

  for (const [rules, margin, seed] of [questions[0], questions[1], questions[4]]) {
    const start = await fairStart(rules, margin, seed, search);
    expect(hasMargin(start.record, margin) && hasMargin(start.swapped, margin), start.record).toBe(true);
    expect(await fairStart(rules, margin, seed, search)).toEqual(start);
  }
});

test("a margin of more than half the seeds is refused with its cause", async () => {
  await expect(fairStart("", 50, 0, search)).rejects.toThrow("from -49 to 49");
});
