import fc from "fast-check";
import { expect, test } from "vitest";
import { Game } from "#wasm";
import { readAssignment } from "../../www/features/assignment/assignment.ts";
import { codeOf } from "../../www/features/assignment/result-code.ts";
import { addKinds } from "../../www/features/data/kinds.ts";
import { countMatch } from "../../www/game/element/names/tally.ts";
import halfPair from "../fixtures/export-half-pair.json";

import { fillDatabase, openTab } from "./fake-browser.js";
import "./support.js";

addKinds(await import("../../www/pages/shared/stored-kinds.ts"));
const { exportText, holdsSecrets, importValues, readExport } = await import(
  "../../www/features/data/file.ts"
);

/** The store of a device of its own. */
async function device(values = {}) {
  const store = await openTab();
  for (const [name, value] of Object.entries(values)) await store.write(name, value);
  return store;
}

const held = async (storage) => JSON.parse(await exportText(storage, "secret")).values;
const load = async (storage, text) => importValues(storage, await readExport(new Blob([text])));
const file = (values, more) => JSON.stringify({ format: "congkak-data", version: 1, values, ...more });
const game = (actions, more) => ({
  id: "7",
  record: `v=1 rules=dakon ${actions}`,
  south: "human",
  north: "1",
  over: false,
  at: 5,
  ...more,
});
const records = async (storage) =>
  Object.values(await held(storage))
    .map(({ record }) => record)
    .sort();

const HERS = {
  "game:7": game("S1", { notes: { id: 3, names: { S: "<b>Siti</b>", N: "ستي" } } }),
  "iframe:12:settings": { sound: "off" },
  'pair:["ali","siti"]': { counts: [1, 0, 0], recent: [[3, 0]] },
  "voyage:penang": { won: true },
  "unsent:A:7": { data: "1|A|0|1|0|" },
  "tournament:1": { title: "5B" },
  "exhibit:photo": { value: { src: "data:," } },
  "exhibit:title": { value: "Congkak" },
  auto: { profile: "a40r2" },
  visits: { days: { "2030-01-31": { visits: 2, finished: 1 } } },
  names: { S: "Siti", N: "Ali" },
  progress: { done: ["lesson:sow"] },
  puzzles: { tries: [[100, 420, 1, 1.8e12]] },
  settings: { speed: "2" },
  streak: { days: [20000] },
  choices: { games: [[3, 5, 100, 1]] },
};

const GIVEN = { title: "Week 1", entries: [{ name: "Aina", code: "A" }], box: "b" };
const SECRETS = {
  ...Object.fromEntries(
    ["seat:a:S", "pupil:a", "key:a", "hand-in:b:1", "iframe:12:seat:a:S", "unheard-of"].map((name) => [
      name,
      { secret: "SECRET" },
    ]),
  ),
  "assignment:1": { ...GIVEN, secret: "SECRET" },
};

test("an export has all that is hers and no secret, and fills another device", async () => {
  const text = await exportText(
    await device({ ...HERS, ...SECRETS, "aside:1:seat:a:S": { secret: "SECRET" } }),
  );
  expect(text).not.toContain("SECRET");
  const other = await device();
  await load(other, `\ufeff${text}\r\n`);
  expect([await held(other), holdsSecrets(other)]).toEqual([{ ...HERS, "assignment:1": GIVEN }, false]);
  expect((await load(other, text)).size).toBe(0);
});

test("whom she has beaten goes out with an export, and joins another device's on import", async () => {
  const text = await exportText(await device({ progress: { done: ["beaten:2"] } }));
  const other = await device({ progress: { done: ["beaten:auto"] } });
  await load(other, text);
  expect((await held(other)).progress.done.sort()).toEqual(["beaten:2", "beaten:auto"]);
});

test("an export with keys says so, has everything, and gives the keys to a device that lacks them", async () => {
  const here = await device({ ...HERS, ...SECRETS });
  await here.change({ name: "aside:1:seat", text: "{cut" });
  const text = await exportText(here, "Do not share it.");
  expect(JSON.parse(text)).toMatchObject({
    warning: "Do not share it.",
    unreadable: { "aside:1:seat": "{cut" },
  });
  const other = await device({ "assignment:1": { ...GIVEN, entries: [{ name: "Ben", code: "B" }] } });
  await load(other, text);
  const entries = [{ name: "Ben", code: "B" }, ...GIVEN.entries];
  expect(await held(other)).toEqual({
    ...HERS,
    ...SECRETS,
    "assignment:1": { ...SECRETS["assignment:1"], entries },
  });
  expect([holdsSecrets(other), (await load(other, text)).size]).toEqual([true, 0]);
});

test("a pupil's later code, imported from her teacher's other device, joins her row", async () => {
  const name = "assignment:17K622229YKKA7DK0XNX8FRDA886JE";
  const of = readAssignment(name.split(":")[1]);
  const given = (marks) => ({
    [name]: { entries: [{ name: "Aina", code: codeOf(of, { pupil: "A3F7KD", marks }) }] },
  });
  const here = await device(given([1]));
  await load(here, file(given([1, 3])));
  expect(await held(here)).toEqual(given([1, 3]));
});

test("two versions of a tournament are both kept, and two drafts do not mix", async () => {
  const here = await device({ "tournament:1": { title: "5A" }, "exhibit:text": { value: "Mine" } });
  await load(here, file(HERS));
  expect((await load(here, file(HERS))).size).toBe(0);
  expect(here.names("tournament:").map((name) => here.read(name, () => true).title)).toEqual(["5A", "5B"]);
  expect([...(await here.texts("exhibit:")).keys()]).toEqual(["exhibit:text"]);
});

test("an import of many games keeps them all, and leaves the latest to be read when the app opens", async () => {
  const games = Array.from({ length: 200 }, (_, id) => [
    `game:${id}`,
    game("S1", { id: `${id}`, at: id, over: true }),
  ]);
  const here = await device();
  await load(here, file(Object.fromEntries(games)));
  expect([here.names("game:").length, await held(here)]).toEqual([50, Object.fromEntries(games)]);
});

test("an old export's two rounds of a fair pair come in as one game, once", async () => {
  const text = JSON.stringify(halfPair);
  const here = await device();
  await load(here, text);
  const [[first, second], [pair, ...others]] = [Object.values(halfPair.values), await records(here)];
  const [whole, own] = [new Game(pair).state, new Game(second.record).state];
  expect([others, whole.rounds]).toEqual([[], new Game(first.record).state.rounds]);
  expect(whole).toMatchObject({ south: own.south, north: own.north, choose: own.choose, result: null });
  expect((await load(here, text)).size).toBe(0);
});

test("a game on S10 is not taken for one on S1 played on", async () => {
  const here = await device({ "game:7": game("holes=10 S1") });
  await load(here, file({ "game:7": game("holes=10 S10") }));
  expect(await records(here)).toHaveLength(2);
});

test("an import adds to what is there, and what can be only one stays as it is here", async () => {
  const here = await device({
    "voyage:penang": { won: false, record: game("S2").record },
    auto: { profile: "a9r1" },
    progress: { done: ["puzzle:1"] },
    settings: { speed: "4", lang: "ms" },
    streak: { days: [20001] },
  });
  const theirs = {
    ...HERS,
    settings: { speed: "2", sound: "off" },
    "voyage:penang": { won: true, record: game("S3").record },
  };
  await load(here, file(theirs));
  expect(await held(here)).toMatchObject({
    "voyage:penang": { won: true, record: game("S2").record },
    "game:voyage:penang": { record: game("S3").record },
    auto: { profile: "a9r1" },
    progress: { done: ["puzzle:1", "lesson:sow"] },
    settings: { speed: "4", lang: "ms", sound: "off" },
    streak: { days: [20001, 20000] },
  });
  expect((await load(here, file(theirs))).size).toBe(0);
});

test("the games in her progress merge in order of time, each once and no more than 200", async () => {
  const games = (...ids) => ({ choices: { games: ids.map((id) => [1, 2, 1000 + id, id]) } });
  const here = await device(games(1, 3));
  await load(here, file(games(2, 3)));
  expect(await held(here)).toEqual(games(1, 2, 3));
  const many = Array.from({ length: 200 }, (_, i) => i + 4);
  await load(here, file(games(...many)));
  expect(await held(here)).toEqual(games(...many));
});

test.each([
  ["S1", "S1 S2", ["S1 S2"]],
  ["S1 S2", "S1", ["S1 S2"]],
  ["S1 S2", "S1 S3", ["S1 S2", "S1 S3"]],
])(
  "a game at %s here and %s there ends as %j on both, however often they swap",
  async (mine, theirs, lines) => {
    const [here, there] = await Promise.all(
      [mine, theirs].map((actions) => device({ "game:7": game(actions) })),
    );
    for (let swap = 0; swap < 3; swap++) {
      await load(here, await exportText(there));
      await load(there, await exportText(here));
    }
    const wanted = lines.map((actions) => game(actions).record);
    expect([await records(here), await records(there)]).toEqual([wanted, wanted]);
  },
);

const PAIR = 'pair:["a","b"]';
const count = (storage, id, outcome) => countMatch(storage, { S: "a", N: "b" }, id, outcome);

test("two tallies count each match once, wherever it was played", async () => {
  const match = fc.tuple(fc.constantFrom("S", "N", "draw"), fc.constantFrom([0], [1], [0, 1]));
  const property = fc.asyncProperty(fc.array(match, { minLength: 1, maxLength: 30 }), async (matches) => {
    const [both, whole] = [[await device(), await device()], await device()];
    for (const [id, [outcome, where]] of matches.entries())
      for (const storage of [whole, ...where.map((index) => both[index])]) count(storage, id, outcome);
    await load(both[0], await exportText(both[1]));
    expect((await held(both[0]))[PAIR].counts).toEqual((await held(whole))[PAIR].counts);
    expect((await load(both[0], await exportText(both[1]))).size).toBe(0);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test("an old export adds nothing to a long tally, nor does a match that was since ended otherwise", async () => {
  const here = await device();
  for (let id = 0; id < 30; id++) count(here, id, "S");
  const old = await exportText(here);
  count(here, 0, "N");
  await load(here, old);
  expect((await held(here))[PAIR].counts).toEqual([29, 1, 0]);
  for (let id = 30; id < 200; id++) count(here, id, "S");
  await load(here, old);
  expect((await held(here))[PAIR].counts).toEqual([199, 1, 0]);
});

test.each([
  ["an empty file", "", "foreign"],
  ["a record", "v=1 rules=congkak S1", "foreign"],
  ["other JSON", "null", "foreign"],
  ["half a file", file(HERS).slice(0, 200), "broken"],
  ["no values", file([]), "broken"],
  ["a later version", file(HERS, { version: 2 }), "newer"],
  ["bytes that are not text", new Uint8Array([0xff, 0xfe, 0x7b, 0]), "unreadable"],
  ["an illegal move", file({ ...HERS, "game:7": game("N9") }), "damaged game:7"],
  ["a game under another's name", file({ "game:8": game("S1") }), "damaged game:8"],
  [
    "a name that is not text",
    file({ "game:7": game("S1", { notes: { names: { S: {} } } }) }),
    "damaged game:7",
  ],
  ["more best choices than choices", file({ choices: { games: [[6, 5, 1, 1]] } }), "damaged choices"],
  ["days that are not days", file({ ...HERS, streak: { days: "all" } }), "damaged streak"],
  ["a seat that is no object", file({ ...HERS, "seat:a:S": "x" }), "damaged seat:a:S"],
])("%s is refused with its cause, and changes nothing", async (_, text, cause) => {
  const here = await device({ streak: { days: [1] } });
  await expect(load(here, text)).rejects.toThrow(cause);
  expect(await held(here)).toEqual({ streak: { days: [1] } });
});

test("a huge file is refused unread", () =>
  expect(readExport({ size: 250_000_001 })).rejects.toThrow("tooLarge 250"));

test("a file that does not fit changes nothing", async () => {
  const mine = { progress: { done: ["puzzle:1"] } };
  const here = await device(mine);
  fillDatabase();
  await expect(load(here, file({ progress: HERS.progress, ...HERS }))).rejects.toThrow("noRoom");
  expect(await held(here)).toEqual(mine);
});
