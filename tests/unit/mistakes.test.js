import { expect, test, vi } from "vitest";
import { Game, Judge } from "#wasm";
import { gameWords } from "#words/game";
import { MatchTask } from "../../www/features/assignment/match.ts";
import { Mistakes } from "../../www/features/review/mistakes.ts";
import { Study } from "../../www/game/element/result/study.ts";
import "./support.js";

vi.mock("../../www/ui/site/address.ts", () => ({}));

/** A round in which both always lift the first hole that they may. */
function careless() {
  const game = new Game("rules=dakon holes=4 rounds=1");
  while (game.legal.length) game.act(game.legal[0]);
  return game.record;
}

async function judge(record, nodes) {
  const search = new Judge(record, nodes);
  let answer;
  while (!answer) answer = search.step();
  return answer;
}

/** The mistakes of both sides, opened before any has been found. */
async function opened(record) {
  const ui = {
    language: "en",
    words: gameWords({ language: "en" }),
    settings: { options: {}, shows: () => true },
    games: { computer: { judge } },
    host: {},
    dom: { connected: true },
    messages: { say() {} },
  };
  const stage = {
    load(record, players) {
      const { legal } = new Game(record);
      this.game = { legal, players, pointer: { marked: [] }, point() {}, configure() {}, act: vi.fn() };
    },
  };
  const study = new Study(record, ["S", "N"], {}, () => {});
  const mistakes = new Mistakes(ui, stage, { record, value: "", game: { view: {} }, origin: { study } });
  expect(mistakes.status()).toBe("Checking the choices…");
  mistakes.panel();
  await vi.waitUntil(() => study.finished, { timeout: 30_000 });
  mistakes.panel();
  await Promise.resolve();
  return { mistakes, stage, misses: study.report.misses };
}

test("each mistake is set from its player's side until it is found or shown, and only the found count", async () => {
  const { mistakes, stage, misses } = await opened(careless());
  const said = () => mistakes.status().replaceAll(/\s/g, " ");
  const lift = (hole) => {
    expect(mistakes.press(hole)).toBe(false);
    mistakes.shown();
    return said();
  };
  expect(new Set(misses.map(({ hole }) => hole[0])).size).toBe(2);
  for (const { hole, right } of misses) {
    const [side, number] = hole;
    expect([mistakes.board.nearest, stage.game.players[side]]).toEqual([side, "human"]);
    expect(said()).toContain(`Player ${side === "S" ? "A" : "B"} chose hole ${number}.`);
    expect(lift(hole)).toContain("was the mistake");
    // A touch on the board sets it again, and plays nothing.
    expect(mistakes.press(right[0])).toBe(true);
    if (right === misses[0].right) {
      mistakes.onward[1]();
      expect(stage.game.act).toHaveBeenCalledWith(right[0]);
      mistakes.shown();
    } else expect(lift(right.at(-1))).toContain("Yes!");
    expect(mistakes.onward[0]).toBe("Next");
    mistakes.onward[1]();
  }
  expect(said()).toContain(`You put ${misses.length - 1} of ${misses.length} right yourself. Player A ·`);
});

test("a mistake made while both chose is tried against the equilibrium's reply", async () => {
  const { mistakes, stage } = await opened("S4 N1 Sresign");
  expect(mistakes.status()).toContain("Both chose at once");
  mistakes.press("S1");
  mistakes.shown("S1");
  expect([stage.game.act.mock.calls, mistakes.onward[0]]).toEqual([[["N1"]], "Skip"]);
  mistakes.shown("N1");
  expect(mistakes.status()).toContain("Yes!");
});

test("a game with no mistake says so", async () => {
  const { mistakes } = await opened("rounds=1 from=1,0,0,0,1,1,0/46/1,0,0,0,1,1,0/46/S S5");
  expect(mistakes.status()).toMatch(/^No choice is proved to be a mistake\. .* 1\sof\s1\.$/);
});

test("coming back from an assignment's mistakes shows the finished match, and marks nothing again", () => {
  const stage = {
    join(session) {
      this.game = { session, screen: { view: session.view() } };
    },
  };
  const ui = { dom: {}, activities: { begin: (create) => create(stage) } };
  const [task, keep] = [{ complete: vi.fn(), miss: vi.fn() }, vi.fn()];
  const match = new MatchTask(ui, stage, { goal: "win", level: "1" }, task, "rules=dakon", keep);
  stage.game.session.send("Sresign", 0);
  const { reopen } = match;
  stage.game = undefined;
  reopen();
  expect(stage.game.screen.view.result).toBe("N");
  expect([task.miss, task.complete, keep].map(({ mock }) => mock.calls.length)).toEqual([1, 0, 1]);
});
