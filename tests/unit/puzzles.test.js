import { expect, test, vi } from "vitest";
import { dailyPuzzle, nextPuzzle, packOf, packsToKeep } from "#rating-wasm";
import { trySowing } from "#wasm";
import { Ledger } from "../../www/features/coach/ledger.ts";
import { ruleLine } from "../../www/features/coach/rule-line.ts";
import { fetchNext, fetchPuzzle, isPuzzle } from "../../www/game/curriculum/packs.ts";
import { graded } from "../../www/game/curriculum/puzzles.ts";
import { ratingHistory } from "../../www/game/curriculum/rating.ts";
import { HINTED, MISSED, SOLVED } from "../../www/game/curriculum/tries.ts";
import { kinds } from "../../www/game/saved/kinds.ts";
import { viewOf } from "../../www/game/view-of.ts";
import { fromText, toText } from "../../www/lib/store/store.ts";
import "./support.js";

function storageWith(text) {
  return {
    read: (_, check) => text && fromText(text, check),
    write(_, value) {
      text = toText(value);
    },
  };
}

const unit = graded[30];
const results = (storage) => new Ledger(storage).tries.map(([, , result]) => result);

test.each([
  ["right", SOLVED],
  ["begun begun right", SOLVED],
  ["right reload right wrong hint", SOLVED],
  ["wrong right", MISSED],
  ["wrong reload right", MISSED],
  ["begun", MISSED],
  ["begun reload begun right", MISSED],
  ["begun wrong begun right", MISSED],
  ["hint right", HINTED],
  ["begun hint right", HINTED],
  ["wrong reload hint reload right", HINTED],
])("only a first try with no hint counts as solved: %s", (turns, result) => {
  const storage = storageWith();
  let ledger = new Ledger(storage);
  for (const turn of turns.split(" "))
    if (turn === "reload") ledger = new Ledger(storage);
    else ledger.enter(unit, turn);
  expect(results(storage)).toEqual([result]);
  expect(ratingHistory(storage).map(({ rating }) => rating > 900)).toEqual([result === SOLVED]);
});

test("a hint in another tab spoils the try in this one", () => {
  const storage = storageWith();
  const [here, there] = [new Ledger(storage), new Ledger(storage)];
  here.enter(unit, "begun");
  there.enter(unit, "hint");
  expect(here.enter(unit, "right")).toBe(false);
  expect(results(storage)).toEqual([HINTED]);
});

test.each([
  '{"v":1,"tries":7}',
  '{"v":1,"tries":[null]}',
  '{"v":1,"tries":[[1,"x",1,0]]}',
  '{"v":1,"tries":[[1,2,9,0]]}',
  "{",
])("a damaged rating is a newcomer's: %s", (text) =>
  expect(new Ledger(storageWith(text)).standing).toEqual({ rating: 900, provisional: true }),
);

test("a clock set before 1970 loses no tries", () => {
  const storage = storageWith();
  new Ledger(storage).enter(graded[0], "right");
  vi.spyOn(Date, "now").mockReturnValueOnce(-1);
  new Ledger(storage).enter(unit, "wrong");
  expect(results(storage)).toEqual([SOLVED, MISSED]);
});

test("absurd stored numbers still give a rating and a puzzle", async () => {
  const ledger = new Ledger(
    storageWith(
      toText({
        tries: [
          [2 ** 50, 2 ** 50, 1, 2 ** 50],
          [40_000, 0, 0, 0],
        ],
      }),
    ),
  );
  expect(ledger.standing.rating).toBeGreaterThanOrEqual(400);
  expect((await fetchNext(ledger.tries, ledger.seed)).rating).toBeGreaterThanOrEqual(400);
});

test("two devices' tries merge in order of time, once", () => {
  const values = new Map([
    [
      "puzzles",
      {
        tries: [
          [80, 400, MISSED, 1],
          [82, 400, SOLVED, 3],
        ],
      },
    ],
  ]);
  const theirs = {
    tries: [
      [80, 400, HINTED, 1],
      [81, 400, SOLVED, 2],
    ],
  };
  for (const _ of [1, 2]) kinds.puzzles.add(values, "puzzles", theirs);
  expect(values.get("puzzles").tries).toEqual([...theirs.tries, [82, 400, SOLVED, 3]]);
});

test("every number opens its own puzzle, whose solution is accepted", async () => {
  expect([0, 1, 72, 73, 4932, 4933].map(isPuzzle)).toEqual([false, true, true, true, true, false]);
  for (const number of [...Array.from({ length: 81 }, (_, pack) => 73 + pack * 60 + (pack % 60)), 4932]) {
    const { id, exercises } = await fetchPuzzle(number);
    let [{ record, solution, judge }] = exercises;
    const attempt = [];
    const verdicts = solution.map((hole) => {
      attempt.unshift(trySowing(record, hole));
      record += ` ${hole}`;
      return judge(attempt);
    });
    expect([id, verdicts.pop(), verdicts.filter(Boolean)]).toEqual([`${number}`, "right", []]);
  }
  expect(packsToKeep([], 20_820)).toContain(packOf(dailyPuzzle(20_820)));
});

test.each([
  ["fails", () => Promise.reject(new Error())],
  ["stalls", () => new Promise(() => {})],
])("when her puzzle's pack %s, she gets the nearest at hand", async (fate, arrival) => {
  const wanted = nextPuzzle([], [], 1);
  vi.doMock(`../../www/game/curriculum/packs/${packOf(wanted)}.generated.json`, arrival);
  vi.resetModules();
  await import("./support.js");
  const packs = await import("../../www/game/curriculum/packs.ts");
  const { number, rating } = await packs.fetchNext([], 1);
  expect(packOf(number)).not.toBe(packOf(wanted));
  expect(Math.abs(rating - 753)).toBeLessThan(120);
  if (fate === "fails") expect((await packs.fetchNext([], 1, [number])).number).not.toBe(number);
});

test.each([
  ["congkak", "home", "Congkak"],
  ["malaysia", "capture", "Malaysia · Capturing: You must first pass your own store."],
  ["jongkak", "take", "Jongkak · After a capture: Your last seed stays where it fell."],
  ["dakon", "win", "Dakon · The board is mirrored. A round ends when both rows are empty."],
])("the rule that matters under %s for %s is said", (preset, type, line) => {
  expect(ruleLine({ language: "en" }, viewOf(`rules=${preset}`).rules, { type })).toBe(line);
});
