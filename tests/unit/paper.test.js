import { expect, test } from "vitest";
import { Game, limits } from "#wasm";
import { menusWords } from "#words/menus";
import { cut } from "../../www/features/paper/board.ts";
import { example } from "../../www/features/paper/rules.ts";
import { drillSheet, puzzleSheet } from "../../www/features/paper/worksheet.ts";
import generated from "../../www/game/curriculum/puzzles.generated.json";
import { bowls } from "../../www/game/diagram/diagram.ts";
import { viewOf } from "../../www/game/element/dialogs/new-game/choices.ts";
import "./support.js";

const menus = menusWords({ language: "en" });

const reader = { language: "en" };
const boards = Object.keys(menus.newGame.presets).flatMap((preset) =>
  Array.from({ length: limits().maxHoles - 2 }, (_, i) =>
    viewOf(`rules=${preset} holes=${i + 3} seeds=${i + 3}`),
  ),
);

test("the rules sheet's example is the capture that its caption tells of, on every board", () => {
  for (const view of boards) {
    const { before, after, capture } = example(view);
    const facing = view.rules.holes - 1;
    expect(before.south[1], view.rulesRecord).toBe(0);
    expect(capture, view.rulesRecord).toMatchObject({
      hole: `N${facing}`,
      seeds: before.north[facing - 1] + 1,
    });
    expect([after.north[facing - 1], after.round]).toEqual([0, 1]);
  }
});

test("two sheets join between holes", () => {
  for (const view of boards) {
    const [[, end], [start]] = cut(view, 2).shares;
    expect(start).toBe(end);
    expect(bowls(view).filter(({ x, rx }) => Math.abs(x - end) < rx)).toEqual([]);
  }
});

test("a store is on its owner's left, and in dakon on her right", () => {
  const side = (rules) => Math.sign(bowls(viewOf(rules)).find(({ place }) => place === "S").x);
  expect([side("rules=congkak"), side("rules=dakon")]).toEqual([-1, 1]);
});

test("a drill's key says where the core's last seed falls, and a number always gives the same sheet", () => {
  for (const level of [1, 3, 5]) {
    const sheet = (number) => drillSheet(reader, { drill: "last-seed", level }, number).items;
    for (const { record, ringed, shaded } of sheet(7))
      expect(shaded).toEqual([new Game(record).act(ringed).findLast(({ type }) => type === "drop").place]);
    expect(sheet(7)).toEqual(sheet(7));
    expect(new Set([...sheet(7), ...sheet(8)].map(({ record }) => record)).size).toBe(16);
  }
});

test("the five grades hold every puzzle, with the solver's answers", () => {
  const items = [1, 2, 3, 4, 5].flatMap((grade) => puzzleSheet(reader, grade).items);
  expect(items).toHaveLength(generated.puzzles.length);
  for (const { record, goal, answers, solution } of generated.puzzles) {
    const { shaded, answer } = items.find((item) => item.record === record);
    if (goal.type === "take") expect(answer).toContain(solution.map((hole) => hole.slice(1)).join(", "));
    else expect(shaded).toEqual(answers);
  }
});

test("a sheet that asks which hole wins the round says how a round ends, as its puzzles' rules have it", () => {
  const winning = generated.puzzles.filter(({ goal }) => goal.type === "win");
  expect(winning.length).toBeGreaterThan(0);
  for (const { record, difficulty } of winning) {
    const ending = menus.rules.roundEnd[viewOf(record).rules.roundEnd];
    expect(puzzleSheet(reader, difficulty).reminder).toContain(
      `${ending} ${menus.rules.total} The side with more`,
    );
  }
});
