import { afterEach, expect, test, vi } from "vitest";
import { dailyLine } from "../../www/features/coach/daily-line.ts";
import { dareOutcome, scoreOf } from "../../www/game/element/dare.ts";
import { dareOf, scoreIn } from "../../www/game/element/share/dare-link.ts";
import { viewOf } from "../../www/game/view-of.ts";
import { send } from "../../www/lib/send.ts";
import "./support.js";

const ending = (more = "", last = "S7") =>
  viewOf(`rounds=1 ${more} from=0,0,0,0,0,0,1/55/0,0,0,0,0,0,1/41/S ${last}`);
const game = (players, view = ending()) => ({
  players,
  people: ["S", "N"].filter((side) => players[side] === "human"),
  screen: { view },
});

afterEach(() => vi.unstubAllGlobals());

test("a dare names her seat, her opponent, the pace and her score", () => {
  const { parameters } = dareOf(game({ S: "3", N: "human" }), "race");
  expect(parameters).toEqual({ south: "3", north: "human", pace: "race", dare: "42-56" });
  expect(scoreIn(parameters.dare)).toEqual([42, 56]);
  expect(dareOf(game({ S: "human", N: "human" }), "turns")).toBeUndefined();
  expect(dareOf(game({ S: "human", N: "1" }, ending("", "Nresign")), "turns")).toBeUndefined();
  for (const bad of [null, "", "56", "<b>-1", "1e9-2", "5-4-3"]) expect(scoreIn(bad)).toBeUndefined();
});

test("a match is scored on what it was won on, and a dare on the margin", () => {
  expect(scoreOf(ending(), "S")).toEqual([56, 42]);
  expect(scoreOf({ ...ending(), rules: { burn: false, rounds: 3 }, won: [2, 1] }, "N")).toEqual([1, 2]);
  const outcomes = [55, 56, 57].map((hers) => dareOutcome(ending(), "S", [hers, 98 - hers]));
  expect(outcomes).toEqual(["beaten", "matched", "missed"]);
  expect(dareOutcome(ending("", "Sresign"), "S", [10, 88])).toBe("missed");
});

test("the daily line tells how it went and nothing of the answer", () => {
  const line = (...rest) => dailyLine({ language: "en" }, 20_820, ...rest);
  expect(line(["wrong", "hint", "right"], 1, "https://example.org/?puzzle=daily")).toBe(
    "Congkak · Today's puzzle 2027-01-02 · 🟤💡🟢 · with a hint · https://example.org/?puzzle=daily",
  );
  expect(line([...Array(99).fill("wrong"), "right"], 3)).toMatch(/ · …(🟤){11}🟢 · 3 days/u);
});

test("closing the phone's sheet is no failure, but having none is", async () => {
  const refusing = (name) => ({ share: () => Promise.reject(new DOMException("", name)) });
  const outcomes = [];
  for (const navigator of [
    { share: async () => {} },
    refusing("AbortError"),
    refusing("NotAllowedError"),
    {},
  ]) {
    vi.stubGlobal("navigator", navigator);
    outcomes.push(await send({ text: "" }));
  }
  expect(outcomes).toEqual([true, true, false, false]);
});
