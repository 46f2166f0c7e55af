import { expect, test, vi } from "vitest";
import { Game, Judge } from "#wasm";
import { Study } from "../../www/game/element/result/study.ts";
import "./support.js";

function finish(search) {
  let answer;
  while (!answer) answer = search.step();
  search.free();
  return answer;
}

/** A whole match of choices that depend only on `seed`. */
function played(options, seed) {
  const game = new Game(options);
  for (let { legal } = game; legal.length; { legal } = game) {
    seed = (seed * 48271) % 2147483647;
    game.act(legal[seed % legal.length]);
  }
  return game.record;
}

const RECORD = played("rules=dakon holes=4 rounds=1", 1);
const studyOf = (finished) => new Study(RECORD, ["S"], finished, () => {});

const solver = { judge: async (record, nodes) => finish(new Judge(record, nodes)) };
const refine = (study, computer = solver, looking = () => true, closed = new AbortController().signal) =>
  study.refine(computer, { looking, closed });

test("a choice that the computer made for her is not her best, and is not counted", async () => {
  const [own, finished] = [studyOf(), studyOf({ 1: 0 })];
  await Promise.all([refine(own), refine(finished)]);
  expect([own.report.best?.holes.length, finished.report.best]).toEqual([1, null]);
  const counted = ({ report }) => report.accuracy.map(({ judged, unjudged }) => judged + unjudged > 0);
  expect([own, finished].flatMap(counted)).toEqual([true, false, false, false]);
});

test("a study stops when she looks away, and goes on without a worker", async () => {
  const study = studyOf();
  const computer = { judge: vi.fn(solver.judge) };
  await refine(study, computer, () => computer.judge.mock.calls.length < 2);
  expect([computer.judge.mock.calls.length, study.finished]).toEqual([2, false]);
  await refine(study, { judge: () => Promise.reject(new Error("no worker")) });
  expect(study.finished).toBe(true);
});

test("closing a screen stops its question, and the screen that takes over asks it again", async () => {
  const [study, whole, screen] = [studyOf(), studyOf(), new AbortController()];
  const cutShort = (_record, _nodes, signal) =>
    new Promise((_, reject) => signal.addEventListener("abort", reject));
  const computer = { judge: vi.fn(solver.judge).mockImplementationOnce(cutShort) };
  const refined = refine(study, computer, undefined, screen.signal);
  await vi.waitUntil(() => computer.judge.mock.calls.length);
  screen.abort();
  await Promise.all([refine(study, computer), refined, refine(whole)]);
  const [first, second] = computer.judge.mock.calls;
  expect([second[0], study.report]).toEqual([first[0], whole.report]);
});
