import { expect, test, vi } from "vitest";
import { Judge } from "#wasm";
import { gameWords } from "#words/game";
import { OwnGame } from "../../www/features/saves/own-game.ts";
import { moodOf } from "../../www/game/element/frame/opponent.ts";
import { readOptions } from "../../www/game/element/options.ts";
import { celebrate } from "../../www/game/element/result/celebrate.ts";
import { endingOf } from "../../www/game/element/result/ending.ts";
import { countedGames, counter } from "../../www/game/element/result/history.ts";
import { attributeOf } from "../../www/game/exhibit/attributes.ts";
import { Play } from "../../www/game/play/play.ts";
import { Screen } from "../../www/game/presenter/screen.ts";
import { LocalSession } from "../../www/game/session/local.ts";
import { viewOf } from "../../www/game/view-of.ts";
import { memoryStorage } from "./memory-storage.js";
import "./support.js";

vi.mock("../../www/ui/site/address.ts", () => ({}));

const WON = "rules=dakon S3 Nresign";
const LOST = "rules=dakon S3 Sresign";

/** An element in which a match has just ended. */
function ended(
  record,
  { north = "3", south = "human", done = [], notes = { learnt: 0 }, kiosk, exhibit, ...given } = {},
) {
  const { options } = readOptions((name) => given[name] ?? null);
  const settings = { players: { S: south, N: north }, race: false, speed: 1, characters: options.characters };
  const game = new Play(new LocalSession(record), {}, settings, {}, notes);
  const ui = {
    language: "en",
    words: gameWords({ language: "en" }),
    host: { kiosk },
    exhibit,
    settings: { options, shows: () => true },
    games: { own: game, current: game },
    activities: { progress: { read: () => done, add: (item) => done.push(item) } },
    dom: { element: new EventTarget(), board: { gong: vi.fn() } },
    messages: { say: vi.fn() },
    loader: { play: vi.fn() },
    update() {},
  };
  celebrate(ui, game);
  return { ui, game, done, ending: endingOf(ui, game) };
}

test("a first win is noted once, said, and offers the next opponent in the same seat", () => {
  const { ui, done, ending } = ended(WON);
  expect([done, ending.next]).toEqual([["beaten:3"], "4"]);
  expect(ui.messages.say).toHaveBeenCalledWith("Your first win against Buaya.");
  expect(ended(WON, { done }).ending.isFirstWin).toBe(false);
  expect(done).toEqual(["beaten:3"]);

  const asNorth = ended(LOST, { south: "1", north: "human" });
  asNorth.ending.playOn(asNorth.ending.next);
  expect(asNorth.ui.loader.play.mock.calls[0][1]).toEqual({ south: "2" });
});

test("after the myna comes the first that she has not outdone, and after the mouse-deer nobody", () => {
  const next = (north, done) => ended(WON, { north, done }).ending.next;
  expect([next("auto", []), next("auto", ["beaten:2"]), next("5", [])]).toEqual(["1", "3", undefined]);
});

test("a loss, a handed position and a friend's defeat beat nobody", () => {
  for (const { done } of [ended(LOST), ended(WON, { notes: {} }), ended(WON, { north: "human" })])
    expect(done).toEqual([]);
});

test.each(["click", "keydown"])("a win sounds the gong and flares until a %s", (type) => {
  const { ui, ending } = ended(WON);
  expect([ui.dom.board.gong.mock.calls.length, ending.celebrating]).toEqual([1, true]);
  ui.dom.element.dispatchEvent(new Event(type));
  expect(ending.celebrating).toBe(false);
});

test("a loss, a kiosk and an exhibit are calm", () => {
  for (const { ui, ending } of [ended(LOST), ended(WON, { kiosk: true }), ended(WON, { exhibit: {} })])
    expect([ui.dom.board.gong.mock.calls.length, ending.celebrating]).toEqual([0, false]);
});

test("an exhibit can turn the characters off", () => {
  const { ui, game, ending } = ended(WON, { characters: attributeOf({ characters: "off" }, "characters") });
  expect([game.called("N"), ending.next, ending.celebrating]).toEqual(["computer", undefined, false]);
  expect(ui.messages.say).not.toHaveBeenCalled();
  expect(ended(WON).game.called("N")).toBe("buaya");
});

/** She finds the only winning hole, and then resigns. */
const WELL_PLAYED = "rounds=1 from=1,0,0,0,1,1,0/46/1,0,0,0,1,1,0/46/S S5 Sresign";

/** Looks at a result until its choices are counted, and returns what her progress then has. */
async function counted(storage, { ui, game }, { isOwn = true } = {}) {
  const judge = async (record, nodes) => {
    const search = new Judge(record, nodes);
    for (;;) for (const answer of [search.step()]) if (answer) return answer;
  };
  ui.host.storage = storage;
  Object.assign(ui.games, { computer: { judge }, own: isOwn && game });
  Object.assign(ui.dom, { connected: true, find: () => true });
  const study = endingOf(ui, game).study();
  await vi.waitUntil(() => study.finished, { timeout: 30_000 });
  return countedGames(storage).map(([best, judged]) => [best, judged]);
}

test("a game adds to her progress once, as it first ended", async () => {
  const [storage, notes] = [memoryStorage(), { learnt: 0, id: 7 }];
  expect(await counted(storage, ended(WELL_PLAYED.replace("S5", "S1"), { notes }))).toEqual([[0, 1]]);
  expect(await counted(storage, ended(WELL_PLAYED, { notes }))).toEqual([[0, 1]]);
  // A game far away has other notes each time that it is opened.
  await counted(storage, ended(WELL_PLAYED), { isOwn: false });
  await counted(storage, ended(WELL_PLAYED), { isOwn: false });
  expect(countedGames(storage).map(([best]) => best)).toEqual([0, 1]);
});

test("two at one screen, a link, an old game and one with no choice add nothing to her progress", async () => {
  const old = ended(WELL_PLAYED);
  old.ending.isFresh = false;
  const others = [
    ended(WELL_PLAYED, { north: "human" }),
    ended(WELL_PLAYED, { notes: {} }),
    ended("holes=2 Sresign"),
  ];
  for (const each of [old, ...others]) expect(await counted(memoryStorage(), each)).toEqual([]);
});

test.each(["undo", "advise"])("a game is no measure of her strength after %s", async (help) => {
  const computer = { advise: async () => ({ hole: "S5" }) };
  const settings = { players: { S: "human", N: "3" }, race: false, speed: 1 };
  const begun = new LocalSession(WELL_PLAYED.replace(" S5 Sresign", ""));
  const game = new Play(begun, computer, settings, { changed() {} }, { learnt: 0 });
  await game[help]();
  expect(await counted(memoryStorage(), ended(WELL_PLAYED, { notes: game.notes }))).toEqual([]);
});

test("her progress keeps the latest 200 games", () => {
  const storage = memoryStorage();
  const study = { people: ["N"], report: { accuracy: [{}, { best: 1, judged: 2 }] } };
  for (let id = 1; id <= 201; id++) counter(storage, id)(study);
  expect(countedGames(storage).map((game) => game[3])).toEqual(Array.from({ length: 200 }, (_, i) => i + 2));
});

test("a puppet thinks, gloats over a capture and droops at a loss", () => {
  const screen = new Screen(viewOf("rules=dakon"));
  expect([moodOf({ screen }, "N"), moodOf({ screen, thinker: "N" }, "N")]).toEqual([undefined, "thinks"]);
  screen.follow({ type: "capture", side: "N" }, [0, 0]);
  expect(moodOf({ screen }, "N")).toBe("gloats");
  screen.begin([], screen.view);
  expect(moodOf({ screen }, "N")).toBeUndefined();
  expect(moodOf(ended(WON).game, "N")).toBe("droops");
});

test.each([
  ["yesterday's defeat gives way to a fresh board", LOST, 24, viewOf(LOST).rulesRecord],
  ["a defeat of a moment ago is still there", LOST, 0, LOST],
  ["yesterday's unfinished game goes on", "rules=dakon S3", 24, "rules=dakon S3"],
])("%s", (_, record, hours, shown) => {
  const seats = { south: "human", north: "4" };
  const save = { record, ...seats, over: record === LOST, at: Date.now() - hours * 3_600_000 };
  const ui = { loader: { restore: vi.fn() }, games: { own: { people: [], view: viewOf(shown) } } };
  const saves = { view: () => viewOf(record), resume: vi.fn() };
  new OwnGame(ui, saves).comeBack(save);
  expect(ui.loader.restore.mock.calls[0].slice(0, 2)).toEqual([shown, seats]);
  // Her next move must not be written over the finished game.
  expect(saves.resume).toHaveBeenCalledWith(shown === record ? save : undefined);
});
