// Fair starts that the server deals, to invitations and to tournaments.
import { expect, test } from "vitest";
import { classroom } from "./classroom.js";
import { call, choose, invited, newSecret, ok, refusal, requests, serve, withPostgres } from "./support.js";

const SMALL = "rules=congkak holes=4";
const FOUR = ["Aina", "Bala", "Chen", "Devi"];
const startOf = (record) => /from=(\S+)/.exec(record)[1];
const recordsOf = (room, tables) =>
  Promise.all(tables.map(async (table) => (await room.game(table).view()).record));

test("an invitation's pair is seen once the guest has come, is played to its end, and is not the rematch's", async () => {
  const server = await serve();
  const game = await invited(server, { record: "rules=congkak", fair: {} });
  const stream = await game.watch();
  const waiting = await game.view("S");
  expect(waiting).toMatchObject({ fair: { pair: true, handicap: 0 }, state: { stores: [0, 0] } });
  let view = await ok(game.post("join", "N", { invite: game.invite }));
  const { record } = view;
  await stream.shows({ record });
  expect(JSON.stringify([waiting, stream.views()[0]])).not.toContain(startOf(record));
  await server.restart();
  expect((await game.view()).record).toBe(record);

  while (!view.result) view = await ok(game.act(choose(view), view.at));
  expect([view.state.rounds.length, view.score[0] + view.score[1]]).toEqual([2, 196]);
  await ok(game.post("rematch", "S", {}));
  const { rematch } = await ok(game.post("rematch", "N", {}));
  const next = await requests(server, rematch.id, {}).view();
  expect(next.record).toMatch(/pair=swapped$/);
  expect(startOf(next.record)).not.toBe(startOf(record));
});

test("what cannot be dealt is refused when it is made", async () => {
  const server = await serve();
  const make = (path, body) => refusal(call(server, path, { secret: newSecret(), body }));
  expect(await make("tournaments", { record: "holes=9", fair: true })).toBe("422 no-fair-start");
  expect(await make("tournaments", { record: "rules=dakon S1", fair: true })).toBe("400 malformed");
  expect(await make("games", { record: "rules=dakon S1", fair: {} })).toBe("400 malformed");
  expect(await make("games", { record: SMALL, fair: { handicap: 100 } })).toBe("422 no-fair-start");
});

const postgres = withPostgres();

test("a round has one start, on any server and after a restart, which no view has before it begins", async () => {
  const database = postgres.newDatabase();
  const [one, other] = [await serve({ database }), await serve({ database })];
  const room = await classroom(one, [...FOUR, "Eko"], { record: SMALL, fair: true });
  const stream = await room.watch();
  expect(JSON.stringify([await room.view(), await room.view("Aina"), stream.text])).not.toContain("from=");
  const [tables, same] = await Promise.all([room.start(1, one), room.start(1, other)]);
  expect(same).toEqual(tables);

  await one.restart();
  await ok(room.join("Farid", other));
  const [{ games, starts }] = (await ok(room.post("tables"))).rounds;
  expect(await recordsOf(room, games)).toEqual([starts[0], starts[0], starts[0]]);
  const { score } = await room.play(games[0]);
  for (const table of games.slice(1)) await room.resign(table, "N");
  const between = await room.view();
  expect([between.rounds[0].games[0].totals, score[0] + score[1]]).toEqual([score, 64]);
  expect(new Set(JSON.stringify(between).match(/from=\S+/g)).size).toBe(1);
  const second = await recordsOf(room, await room.start(2, other));
  expect(new Set([...second, ...starts]).size).toBe(2);
});

test("a replayed draw and a round that is paired afresh get new starts, which a teacher cannot choose", async () => {
  const room = await classroom(await serve(), FOUR, { record: SMALL, fair: true, system: "knock-out" });
  const act = (action) => room.post("actions", { action, key: newSecret() });
  const [start] = await recordsOf(room, await room.start(1));
  expect(await refusal(act({ type: "deal", round: 1, start }))).toBe("400 malformed");
  const [drawn] = (await ok(act({ type: "result", round: 1, table: 1, result: "draw" }))).rounds;
  expect(await recordsOf(room, drawn.games)).toEqual([drawn.starts[1], start]);
  expect(drawn.starts[1]).not.toBe(start);

  await ok(act({ type: "unpair" }));
  const [again] = (await ok(act({ type: "pair" }))).rounds;
  expect(await recordsOf(room, again.games)).toEqual([again.starts[0], again.starts[0]]);
});

test("when the first clock runs out, North wins only if she has come", async () => {
  const room = await classroom(await serve(), FOUR, { record: SMALL, fair: true, seconds: 5 });
  const teacher = await room.watch();
  const tables = await room.start(1);
  await ok(room.game(tables[0]).post("ready", "N", {}));
  for (const table of tables) await room.arrive(table);
  await teacher.shows({ rounds: [{ games: [{ result: "N" }, { forfeit: "both" }] }] });
  const action = { type: "clear", round: 1, table: 2 };
  const [{ games, starts }] = (await ok(room.post("actions", { action, key: "again" }))).rounds;
  expect(await recordsOf(room, games.slice(1))).toEqual(starts);
});
