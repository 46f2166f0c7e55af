// Playing anybody, over HTTP. The server's own tests have who meets whom, and the room's have the clock.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { tabledStart } from "#wasm";
import {
  call,
  choose,
  newSecret,
  ok,
  onBothDatabases,
  refusal,
  replay,
  requests,
  seated,
  serve,
  until,
  withPostgres,
} from "./support.js";

const send = (path) => async (server, secret) => (await ok(call(server, path, { secret, body: {} }))).game;
const [seek, cancel] = [send("seeks"), send("seeks/cancel")];
const secrets = (length) => Array.from({ length }, newSecret);

async function meet(server) {
  const [first, second] = secrets(2);
  expect(await seek(server, first)).toBe(null);
  const id = await seek(server, second);
  const { you } = await ok(call(server, `games/${id}`, { secret: first }));
  return requests(server, id, you === "S" ? { S: first, N: second } : { S: second, N: first });
}

/** Plays until both have chosen. */
async function begin(game) {
  let view = await game.view();
  while (view.strangers.unstarted.length) view = await ok(game.act(choose(view), view.at));
  return view;
}

/** Each game that these secrets have is there, and has one of them in each seat. Gives each one's side. */
async function sidesOf(server, all, ids) {
  const look = async (secret, i) =>
    ids[i] && (await ok(call(server, `games/${ids[i]}?since=0`, { secret }))).you;
  const sides = await Promise.all(all.map(look));
  for (const id of ids.filter(Boolean))
    expect(sides.filter((_, i) => ids[i] === id).sort()).toEqual(["N", "S"]);
  return sides;
}

onBothDatabases((start) => {
  test("two seekers get a fair pair on a clock, which stays theirs through a cancel and a crash", async () => {
    const server = await start();
    const gone = newSecret();
    expect([await seek(server, gone), await seek(server, gone), await cancel(server, gone)]).toEqual([
      null,
      null,
      null,
    ]);
    const game = await meet(server);
    await server.kill();
    await server.restart();
    for (const secret of Object.values(game.secrets))
      expect([await cancel(server, secret), await seek(server, secret)]).toEqual([game.id, game.id]);
    const view = await game.view("N");
    expect(view).toMatchObject({ you: "N", free: null, seconds: 30, awaited: ["S", "N"] });
    expect(view.record).toMatch(/ from=\S+ pair=swapped$/);
    expect(view.names.map((name) => name.toLowerCase())).toEqual(
      view.strangers.aliases.map(({ colour, thing }) => `${colour} ${thing}`),
    );

    // One who has cancelled may come back, and a seat elsewhere is no bar.
    const elsewhere = await seated(server);
    expect(await seek(server, gone)).toBe(null);
    expect(await seek(server, elsewhere.secrets.S)).toBe(await seek(server, gone));
    expect((await elsewhere.view("S")).you).toBe("S");
  });

  test("a seek goes when its game does, and never names one that has gone", async () => {
    const server = await start({ flags: ["--keep-days", `${1 / 86_400}`] });
    const [first, secret] = secrets(2);
    await seek(server, first);
    const id = await seek(server, secret);
    await until(async () => expect((await call(server, `games/${id}`)).body.code).toBe("no-game"));
    const again = async () => (await call(server, "seeks", { secret, body: {} })).body;
    expect(await again()).not.toHaveProperty("game", id);
    await until(async () => expect(await again()).toEqual({ game: null }));
  });
});

test("a bad seek is refused with its cause, and only a new one counts as a new game", async () => {
  const server = await serve({ flags: ["--games-per-minute", "1"] });
  const secret = newSecret();
  for (const path of ["seeks", "seeks/cancel"]) {
    expect(await refusal(call(server, path, { body: {} }))).toBe("401 no-secret");
    expect(await refusal(call(server, path, { secret }))).toBe("405 wrong-method");
    for (const body of ["{", "[]", { name: "Aina" }])
      expect(await refusal(call(server, path, { secret, body }))).toBe("400 malformed");
  }
  for (const body of ["", {}, {}])
    expect(await ok(call(server, "seeks", { secret, body }))).toEqual({ game: null });
  expect(await refusal(call(server, "seeks", { secret: newSecret(), body: {} }))).toBe("429 too-many");
  expect(await seek(server, secret)).toBe(null);
});

test("only one who has made no choice can call a game off, which ends its record and gives no result", async () => {
  const server = await serve();
  const game = await meet(server);
  const stream = await game.watch();
  await ok(game.act(choose(await game.view()), 0));
  expect(await refusal(game.post("withdraw", "S", {}))).toBe("409 seat-taken");
  for (const side of "NNS") await ok(game.post("withdraw", side, {}));
  const over = { strangers: { calledOff: true }, result: null, state: { choose: [] }, turn: [], clock: null };
  await stream.shows(over);
  await server.restart();
  const view = await game.view();
  expect(view).toMatchObject({ ...over, at: 2, state: replay(view.record).state });
  expect(view.record).toMatch(/ Nresign$/);
  expect(await refusal(game.act("N1", 1))).toBe("409 called-off");
  expect(await refusal(game.post("rematch", "S", {}))).toBe("409 called-off");
});

test("a stranger may resign at once, as any player may", async () => {
  const game = await meet(await serve());
  const resigned = { result: "N", state: { result: "N" }, at: 1, strangers: { calledOff: false } };
  for (let sent = 0; sent < 2; sent++) expect(await ok(game.act("Sresign", 0))).toMatchObject(resigned);
});

test("strangers and invitations get starts that are in no table", async () => {
  const server = await serve();
  const tables = readFileSync(
    new URL("../../www/game/starts/starts.generated.json", import.meta.url),
    "utf8",
  );
  const isTabled = ({ state: { stores, south, north } }) =>
    tables.includes([...stores, ...south, ...north].map((seeds) => seeds.toString(36)).join(""));
  // A server that has just started, or is busy proving, deals from the tables.
  for (const begin of [() => meet(server), () => seated(server, { record: "rules=malaysia", fair: {} })])
    await until(async () => expect(isTabled(await (await begin()).view())).toBe(false));
  const table = tabledStart(JSON.parse(tables)[0], "rules=congkak", 0, 1);
  expect(isTabled(replay(table))).toBe(true);
});

test("strangers keep their made-up names, in a rematch too, which has a new start and can be called off", async () => {
  const server = await serve();
  const game = await meet(server);
  const { names, record } = await game.view("S");
  expect(await refusal(game.post("join", "S", { invite: "", name: "Aina" }))).toBe("403 wrong-invite");
  expect((await ok(game.act("Sresign", (await begin(game)).at))).result).toBe("N");
  await ok(game.post("rematch", "S", {}));
  const { rematch } = await ok(game.post("rematch", "N", { name: "Aina" }));
  const next = await requests(server, rematch.id, { N: game.secrets.S }).view("N");
  expect(next).toMatchObject({ names: names.toReversed(), strangers: { unstarted: ["S", "N"] } });
  expect([next.record === record, next.clock.ends - next.clock.starts]).toEqual([false, 30_000]);
});

const postgres = withPostgres();

test("a crowd that seeks twice and cancels on two servers, one of which dies, is paired once each", async () => {
  const database = postgres.newDatabase();
  const [a, b] = await Promise.all([serve({ database }), serve({ database })]);
  const all = secrets(120);
  const told = all.map(() => new Set());
  const note = (i, answer) => answer.then((id) => id && told[i].add(id)).catch(() => {});
  const rush = (secret, i) =>
    Promise.all([seek(a, secret), (i % 3 ? seek : cancel)(b, secret)].map((answer) => note(i, answer)));
  await Promise.all(all.slice(0, 60).map(rush));
  const rest = all.slice(60).map((secret, i) => rush(secret, 60 + i));
  await Promise.race(rest);
  await b.kill();
  await Promise.all([...rest, b.restart()]);

  await Promise.all(all.map((secret, i) => note(i, seek(a, secret))));
  const ids = await Promise.all(all.map((secret) => cancel(b, secret)));
  expect(told.map((each, i) => each.add(ids[i]).size)).toEqual(all.map(() => 1));
  expect(await sidesOf(b, all, ids)).not.toContain(null);
  expect(postgres.sql(database, "SELECT count(DISTINCT game) FROM entries")).toBe("60");
});

test("seats fall at random, and a seek that has lapsed meets nobody", async () => {
  const database = postgres.newDatabase();
  const server = await serve({ database });
  const lapsed = newSecret();
  await seek(server, lapsed);
  postgres.sql(database, "UPDATE seeks SET unix_ms = unix_ms - 10000");
  const sides = new Set();
  // The odds against 40 alike are a million million to two.
  for (let games = 0; games < 40 && sides.size < 2; games++) {
    const [first, second] = secrets(2);
    expect(await seek(server, first)).toBe(null);
    sides.add((await ok(call(server, `games/${await seek(server, second)}`, { secret: first }))).you);
  }
  expect([sides.size, await cancel(server, lapsed)]).toEqual([2, null]);
});

test("a classroom meets only itself, even on a shared database", async () => {
  const database = postgres.newDatabase();
  const start = (...flags) => serve({ database, flags });
  const [open, room, other] = await Promise.all([start(), start("--classroom"), start("--classroom")]);
  const [stranger, pupil, neighbour, classmate] = secrets(4);
  expect([await seek(open, stranger), await seek(room, pupil), await seek(other, neighbour)]).toEqual([
    null,
    null,
    null,
  ]);
  const proxied = { secret: classmate, body: {}, headers: { "x-forwarded-for": "192.0.2.1" } };
  expect(await refusal(call(room, "seeks", proxied))).toBe("403 outside-classroom");
  const id = await seek(room, classmate);
  expect([!!id, await seek(room, pupil), await seek(open, stranger)]).toEqual([true, id, null]);
});
