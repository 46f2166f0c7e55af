import { expect, test } from "vitest";
import { Game } from "#wasm";
import { cases } from "./support.js";

function thrown(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
}

test.each(["records", "corners", "published"])("%s reach their states in wasm", (name) => {
  expect(cases(name).length).toBeGreaterThan(0);
  for (const { record, state } of cases(name)) expect(new Game(record).state, record).toEqual(state);
});

test("refused records throw an Error that names the token", () => {
  for (const { record } of cases("refused")) {
    const error = thrown(() => new Game(record));
    expect(error, record).toBeInstanceOf(Error);
    expect(record.split(" ")[error.cause.place - 1]).toBe(error.cause.token);
    expect(error.message).toContain(error.cause.token);
  }
});

test("legal holes, act and undo give the perft counts", () => {
  function count(game, depth) {
    const holes = game.legal.filter((hole, _, [first]) => hole[0] === first[0]);
    if (depth === 1) return holes.length;
    let total = 0;
    for (const hole of holes) {
      if (game.act(hole).every(({ type }) => type !== "round-end")) total += count(game, depth - 1);
      game.undo();
    }
    return total;
  }
  for (const { record, counts } of cases("perft")) {
    expect(
      counts.map((_, i) => count(new Game(record), i + 1)),
      record,
    ).toEqual(counts);
  }
});

test("an action returns its events, and a refused one changes nothing", () => {
  const game = new Game("rules=dakon");
  const events = game.act("s1");
  expect(events[0]).toEqual({ tick: 0, side: "S", type: "lift", hole: "S1", seeds: 7, relay: false });
  expect(events.at(-1)).toEqual({ tick: 7, side: "S", type: "home" });
  expect(thrown(() => game.act("S1")).cause).toEqual({ code: "empty", hole: "S1" });
  expect(game.record).toBe("v=1 rules=dakon S1");
});
