// The desk with no browser. The rules themselves are tested in the tournament's crate.
import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { apply, create, initSync, view } from "#tournament-wasm";
import { rulesRecord } from "#wasm";
import { fairPairs, withStarts } from "../../www/features/tournament/deal.ts";
import { fromFile, toFile } from "../../www/features/tournament/file.ts";
import { RealBoardsDesk } from "../../www/features/tournament/real-boards.ts";
import { resultTables } from "../../www/features/tournament/results.ts";
import { Store } from "../../www/features/tournament/store.ts";
import { Computer } from "../../www/game/computer/computer.ts";
import { viewOf } from "../../www/game/view-of.ts";
import "./support.js";

vi.hoisted(() => vi.stubGlobal("SINGLE_FILE", false));
initSync({ module: readFileSync("target/bindings/congkak-tournament-wasm_bg.wasm") });

const OLD_SHEETS = readFileSync("crates/congkak-tournament/tests/version-1.jsonl", "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line)[0]);
const oldFile = (sheet) => JSON.stringify({ format: "congkak-tournament", v: 1, ...sheet });

function storeOf(values = new Map()) {
  return new Store({
    read: (name, check) => (values.has(name) && check(values.get(name)) ? values.get(name) : undefined),
    write: (name, value) => values.set(name, JSON.parse(JSON.stringify(value))),
  });
}

function start(system, names, planned, fair) {
  const nothing = () => {};
  const page = { language: "en", draw: nothing, focus: nothing, go: nothing };
  page.notify = (text) => Object.assign(page, { notice: text?.() });
  const store = storeOf();
  const tournament = apply(create(system, [...names], planned, fair), { type: "pair" });
  const kept = { title: "4B", tournament, timer: { minutes: 10 }, changed: 0 };
  const id = store.add(kept);
  return Object.assign(new RealBoardsDesk(page, store, id, kept), {
    other: new RealBoardsDesk(page, store, id, kept),
  });
}

const win = (desk, table, totals) =>
  desk.act({ type: "result", round: desk.view.rounds.length, table, result: "S", totals });

test("a tournament of format 1 opens with its results, from a file and from the store", () => {
  const phases = new Set();
  for (const sheet of OLD_SHEETS) {
    const { kept } = fromFile(oldFile(sheet));
    const { rounds, phase } = view(kept.tournament);
    expect(rounds.flatMap(({ games }) => games)).toMatchObject(sheet.rounds.flatMap(({ games }) => games));
    expect(storeOf(new Map([["tournament:a", sheet]])).get("a")).toEqual(kept);
    expect(fromFile(toFile(kept))).toEqual({ kept });
    expect(fromFile(toFile(kept).replace('"v":3', '"v":2'))).toEqual({ kept });
    phases.add(phase);
  }
  expect(phases).toEqual(new Set(["playing", "between", "over"]));
});

test("a damaged file names its cause", () => {
  const old = oldFile(OLD_SHEETS[0]);
  const text = toFile(fromFile(old).kept);
  const causes = [
    [text.slice(0, 90), { code: "not-json" }],
    ["Aina\nBala", { code: "other-file" }],
    ["null", { code: "other-file" }],
    [text.replace('"v":3', '"v":4'), { code: "newer" }],
    [text.replace('"minutes":10', '"minutes":"10"'), { code: "field", path: "timer.minutes" }],
    [text.replace('"rounds":', '"round":'), { code: "field", path: "tournament" }],
    [text.replace('"C"', '"B"'), { code: "same-name", player: "B" }],
    [old.replace('"south":"B"', '"south":"Z"'), { code: "unknown-player", round: 1, player: "Z" }],
  ];
  for (const [file, damage] of causes) expect(fromFile(file)).toEqual({ damage });
});

test("Undo takes back each step in turn, but never another tab's", async () => {
  const desk = start("swiss", "ABCD");
  const views = [];
  const steps = [
    () => win(desk, 1),
    () => desk.act({ type: "leave", player: 1 }),
    () => desk.act({ type: "arrive", name: "E" }),
    () => desk.pair(),
    () => desk.act({ type: "finish" }),
  ];
  for (const step of steps) {
    views.push(desk.view);
    await step();
  }
  for (const earlier of views.reverse()) {
    expect(desk.view).not.toEqual(earlier);
    desk.undo();
    expect(desk.view).toEqual(earlier);
  }
  expect(desk.mayUndo).toBe(false);
  await win(desk, 1);
  await win(desk.other, 2);
  expect(desk.mayUndo).toBe(false);
});

test("a latecomer is told that she plays from the next round only if she will", async () => {
  const [goesOn, ends] = [start("swiss", "ABCDEFGH", 3), start("swiss", "ABCD", 1)];
  for (const desk of [goesOn, ends]) {
    await desk.act({ type: "arrive", name: "Z" });
    desk.tellSeat(desk.view.players.length - 1);
  }
  expect(goesOn.page.notice).toBe("Plays from the next round: Z");
  expect(ends.page.notice).toBe("No game now, and no round to come: Z");
  for (const table of [1, 2, 3, 4]) await win(goesOn, table);
  await goesOn.pair();
  expect(goesOn.view.players.at(-1).status).toBe("playing");
});

test("what is refused says why, and changes nothing", async () => {
  const desk = start("swiss", "ABCD");
  expect(await desk.act({ type: "arrive", name: "\u3164" })).toBe(false);
  expect(desk.page.notice).toMatch(/^A name needs/);
  expect(await desk.act({ type: "rename", player: 0, name: "b" })).toBe(false);
  expect([desk.page.notice, desk.mayUndo]).toEqual(["There is already a player named b.", false]);
});

test("the exported file has the screen's winner, the byes, and who left", async () => {
  const desk = start("knock-out", "ABC");
  await desk.act({ type: "result", round: 1, table: 1, result: "draw" });
  await win(desk, 1, [60, 38]);
  expect(resultTables(desk.page, desk.view)[0].rows.at(-1)).toContain("After round 1");
  await desk.pair();
  await desk.act({ type: "leave", player: 0 });
  const [standings, games] = resultTables(desk.page, desk.view).map(({ rows: [headings, ...rows] }) =>
    rows.map((cells) => Object.fromEntries(headings.map((heading, at) => [heading, cells[at]]))),
  );
  expect(standings).toMatchObject([
    { Place: 1, Player: desk.view.winners.join(), "Won by forfeit": 1, Notes: undefined },
    { Place: 2, Player: "A", Bye: 1, Notes: "left" },
    { Place: 3 },
  ]);
  expect(games.map(({ Notes }) => Notes)).toEqual(["Drawn and played again: 1", undefined, "A forfeits"]);
});

test.each(["swiss", "round-robin", "knock-out"])(
  "a %s that shares its parts is what a fresh copy would become",
  (system) => {
    let tournament = apply(create(system, [..."ABCDEF"]), { type: "pair" });
    const actions = [
      { type: "result", result: "S", totals: [60, 38] },
      { type: "forfeit", absent: "both" },
      { type: "clear" },
      { type: "result", result: "draw" },
    ];
    for (const action of actions.map((each) => ({ ...each, round: 1, table: 2 }))) {
      const [before, copy] = [tournament, structuredClone(tournament)];
      const expected = structuredClone(apply(structuredClone(copy), action));
      view(before);
      tournament = apply(before, action);
      expect([tournament, view(tournament), before]).toEqual([expected, view(expected), copy]);
    }
  },
);

test("one Undo takes back a latecomer and the game that she was given", async () => {
  const desk = start("swiss", "ABC", 2);
  const before = desk.tournament;
  await desk.arrive("D");
  expect(desk.view.rounds[0].games).toHaveLength(2);
  desk.undo();
  expect(desk.tournament).toEqual(before);
});

test("on real boards each round and each replay is dealt a new fair pair, which Undo and a file keep", async () => {
  const desk = start("knock-out", "ABCD", undefined, { rules: rulesRecord({ holes: 5 }), seeds: 100 });
  // Any action deals the first round, which `start` has only paired.
  await desk.act({ type: "resume" });
  const starts = () => desk.view.rounds.flatMap((round) => round.starts);
  const drawn = desk.act({ type: "result", round: 1, table: 1, result: "draw" });
  await win(desk, 2);
  expect(await drawn).toBe(true);
  await win(desk, 1);
  await desk.pair();
  const dealt = starts();
  expect([dealt.length, new Set(dealt).size]).toEqual([3, 3]);
  for (const record of dealt) expect(viewOf(record)).toMatchObject({ pair: true, rules: { holes: 5 } });

  const file = toFile(desk.kept);
  expect(fromFile(file)).toEqual({ kept: desk.kept });
  expect(fromFile(file.replace("from=", "from=9"))).toEqual({
    damage: { code: "field", path: "tournament.starts" },
  });
  desk.undo();
  expect(starts()).toEqual(dealt.slice(0, 2));
});

test("when no start is proved in time, the tables give one", async () => {
  const search = vi.spyOn(Computer.prototype, "findStart").mockRejectedValue(new Error("too slow"));
  const paired = apply(create("swiss", ["A", "B"], 1, fairPairs("malaysia")), { type: "pair" });
  const { fair, rounds } = view(await withStarts(paired));
  search.mockRestore();
  expect(fair.seeds).toBe(196);
  expect(viewOf(rounds[0].starts[0])).toMatchObject({ pair: true, rules: { preset: "malaysia" } });
});
