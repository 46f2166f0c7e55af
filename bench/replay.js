// Replay in wasm should cost the same for each byte of a record, up to the limit of 1 MiB.
import { readFileSync } from "node:fs";

const bytes = readFileSync("target/bindings/congkak-wasm_bg.wasm");
const LIMIT = 2 ** 20;

/** A new instance of the bindings, so that each record starts with empty memory. */
async function bindings(name) {
  const { Game, initSync } = await import(`../target/bindings/congkak-wasm.js?${name}`);
  return { Game, memory: initSync({ module: bytes }).memory };
}

/** The longest record that fits, of a match that never ends. */
async function longestRecord() {
  const { Game } = await bindings("writer");
  const game = new Game("rules=congkak");
  const tokens = [game.record];
  let seed = 1;
  for (let size = game.record.length; size + 3 <= LIMIT; ) {
    // Each round is tried on a copy, and kept if both sides can still fill two holes after it.
    const { south, north, stores, choose } = game.state;
    const row = (holes) => holes.map((seeds) => seeds ?? "x");
    const trial = new Game(
      `rounds=1 from=${row(south)}/${stores[0]}/${row(north)}/${stores[1]}/${choose.join("")}`,
    );
    for (let { legal } = trial; legal.length; { legal } = trial) {
      seed = (seed * 48271) % 2147483647;
      trial.act(legal[seed % legal.length]);
    }
    const room = Math.floor((LIMIT - size) / 3);
    const actions = Math.min(...trial.state.stores) >= 14 ? trial.actions.slice(0, room) : [];
    trial.free();
    for (const action of actions) game.act(action);
    tokens.push(...actions);
    size += 3 * actions.length;
  }
  return tokens.join(" ");
}

const whole = await longestRecord();
const rows = [];
for (const share of [1 / 16, 1 / 4, 1]) {
  const record = share < 1 ? whole.slice(0, whole.lastIndexOf(" ", LIMIT * share)) : whole;
  const { Game, memory } = await bindings(share);
  const before = memory.buffer.byteLength;
  const times = Array.from({ length: 7 }, () => {
    const start = performance.now();
    new Game(record).free();
    return performance.now() - start;
  });
  rows.push({ bytes: record.length, time: Math.min(...times), memory: memory.buffer.byteLength - before });
}
console.log("Replay, for each byte, as a ratio to the shortest record:");
const [first] = rows;
const ratio = (row, measure) => +(row[measure] / row.bytes / (first[measure] / first.bytes)).toFixed(2);
console.table(
  rows.map((row) => ({
    bytes: row.bytes,
    ms: Math.round(row.time),
    MB: +(row.memory / 1e6).toFixed(1),
    time: ratio(row, "time"),
    memory: ratio(row, "memory"),
  })),
);
