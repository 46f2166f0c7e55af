// `congkak-server` on loopback. Its CPU time is read from /proc, so these rows need Linux.
import { randomUUID } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Game } from "#wasm";
import { startPostgres } from "../../scripts/postgres.js";
import { CONSTANT, dice, feature, randomPlay, spent, sum, times } from "../harness.js";
import { startPeer } from "../peers/boardgame-client.js";
import { startOurs } from "../server-client.js";

const AT_ONCE = 100;
const KEYS = "rules=dakon rounds=999 burn=no";

const script = (seed, length) => ({ keys: KEYS, rounds: 999, ...randomPlay(KEYS, seed, length) });

/** Calls `work` with each number below `count`, a hundred at a time, and gives the server's CPU time. */
function costOf({ pid }, count, work, afterwards) {
  // The process's own figure is in hundredths of a second, and its threads' in nanoseconds.
  const threads = new Map();
  const clock = () => {
    for (const thread of readdirSync(`/proc/${pid}/task`))
      threads.set(thread, Number.parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, "utf8"), 10));
    return sum([...threads.values()]) / 1e6;
  };
  let next = 0;
  const worker = async () => {
    while (next < count) await work(next++);
  };
  return spent(clock, () => Promise.all(times(AT_ONCE, worker)).then(afterwards));
}

/** Plays games in turn, and closes the server. An action lasts until it is stored and both players are told. */
async function costOfAction(server, games, played = 0) {
  const [scripts, waiting] = [times(10, (seed) => script(seed, played + 200)), []];
  await costOf(server, games, async (game) => waiting.push(await server.open(scripts[game % 10], played)));
  async function act() {
    const play = waiting.shift();
    await play();
    waiting.push(play);
  }
  await costOf(server, 500, act);
  return (await costOf(server, 2000, act).finally(server.close)) / 2000;
}

feature("online games", "server", [100, "games"], async ({ size, isUsual, report }) => {
  const folder = mkdtempSync(join(tmpdir(), "congkak-peer-"));
  const against = isUsual && { name: "boardgame.io", ms: await costOfAction(await startPeer(folder), size) };
  rmSync(folder, { recursive: true });
  report("an action", await costOfAction(await startOurs(), size), { ...CONSTANT, against, limit: 1 / 3 });
});

feature("online games, PostgreSQL", "server", [100, "games"], async ({ size, report }) => {
  const postgres = await startPostgres();
  const ms = await costOfAction(await startOurs(postgres.newDatabase()), size).finally(postgres.remove);
  report("an action", ms, CONSTANT);
});

/** The time on the wall until all of a crowd have their games. Each asks every second, as her page does. */
async function timeToMeet(servers, size) {
  async function seek(seeker) {
    const secret = randomUUID();
    for (let asked = seeker; ; asked++) {
      const { game } = await servers[asked % servers.length].call("seeks", secret, {});
      if (game) return game;
      await sleep(1000);
    }
  }
  const began = performance.now();
  const games = new Set(await Promise.all(times(size, seek)));
  const ms = performance.now() - began;
  for (const server of servers) await server.close();
  if (games.size !== size / 2) throw new Error(`${size} seekers got ${games.size} games`);
  return ms;
}

// From one address, under the default limits.
feature("anybody, 1,000 at once, on the wall", "server", [], async ({ report }) => {
  const terms = { limit: 3000 };
  report("SQLite", await timeToMeet([await startOurs(undefined, [])], 1000), terms);
  const postgres = await startPostgres();
  const database = postgres.newDatabase();
  const two = await Promise.all(times(2, () => startOurs(database, [])));
  report("two servers on PostgreSQL", await timeToMeet(two, 1000).finally(postgres.remove), terms);
});

feature("anybody", "server", [1000, "seekers"], async ({ size, report }) => {
  const server = await startOurs();
  const seek = () => server.call("seeks", randomUUID(), {});
  report("all are paired", await costOf(server, size, seek).finally(server.close));
});

/** Plays one round at random. While the other hand holds seeds, a player watches the sowing and takes 1 to 4 s. */
async function playRound(server, seed, pace, query) {
  const [record, roll] = ["rules=congkak rounds=1", dice(seed)];
  const [send, game] = [await server.seat({ record, pace }, query), new Game(record)];
  for (let view = { at: 0, turn: ["S"] }; !view.result; ) {
    const [{ at }, [side]] = [view, view.turn];
    if (sum(game.state.hands)) await sleep((view.ticks?.next ?? 3000) + 1000 + roll(3000));
    const holes = game.legal.filter((hole) => hole[0] === side);
    // The other hand may have emptied her hole meanwhile.
    view = await send(side, `actions?since=${at}`, { action: holes[roll(holes.length)], at }).catch(() =>
      send(side, `ready?since=${at}`, {}),
    );
    for (const action of view.actions) game.act(action);
  }
  game.free();
}

feature("race far away", "server", [], async ({ report }) => {
  async function costOfRound(pace, query = "") {
    const server = await startOurs();
    const ms = await costOf(server, AT_ONCE, (seed) => playRound(server, seed, pace, query));
    await server.close();
    return ms / AT_ONCE;
  }
  // Each has its own server, and they are mostly asleep.
  const rounds = [costOfRound("turns"), costOfRound("race", "&ticking"), costOfRound("race")];
  const [turns, ticking, told] = await Promise.all(rounds);
  const terms = { against: { name: "turn by turn", ms: turns }, limit: 2 };
  report("a round", ticking, terms);
  report("a round, with a view for each wait", told, terms);
});

feature("long match", "server", [300, "actions"], async ({ size, report }) => {
  report("an action", await costOfAction(await startOurs(), AT_ONCE, size), CONSTANT);
});

// The teacher and every pupil keep a stream open, as their pages do.
feature("tournament", "server", [100, "pupils"], async ({ size, report }) => {
  const [server, teacher, pupils] = [await startOurs(), randomUUID(), times(size, () => randomUUID())];
  const { id, ticket } = await server.call("tournaments", teacher, { record: KEYS, rounds: 2 });
  const at = (path) => `tournaments/${id}/${path}`;
  await server.watch(at(`events?ticket=${ticket}`));
  async function enter(pupil) {
    const { ticket } = await server.call(at("players"), pupils[pupil], { name: `Pupil ${pupil}` });
    await server.watch(at(`events?ticket=${ticket}`));
  }
  // Results are collected and streams are told a little later, and that belongs to the step that caused it.
  const settled = (count, work) => costOf(server, count, work, () => sleep(1000));
  report("all join", await settled(size, enter));
  for (const round of [1, 2]) {
    let games;
    const pair = async () =>
      ({ games } = (await server.call(at("rounds"), teacher, { round })).rounds.at(-1));
    const resign = (table) => {
      const { id, south } = games[table];
      return server.call(`games/${id}/actions`, pupils[south.split(" ")[1]], { action: "resign", at: 0 });
    };
    report(`pair round ${round}`, await settled(1, pair), { job: 100 });
    report(`end round ${round}`, await settled(games.length, resign));
  }
  await server.close();
});

feature("result codes", "server", [100, "codes"], async ({ size, report }) => {
  const server = await startOurs();
  const { id } = await server.call("boxes", randomUUID(), {});
  const handIn = (pupil) =>
    server.call(`boxes/${id}/results`, randomUUID(), { name: `Pupil ${pupil}`, code: "Y001-2345-6789-AB" });
  report("hand in", await costOf(server, size, handIn).finally(server.close));
});
