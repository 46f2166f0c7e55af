// The solver natively and in Chromium, and how promptly the computer answers there.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../scripts/shell.js";
import { inChromium, percentile } from "./support.js";

const cases = readFileSync(join(root, "tests/fixtures/solved.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const ms = (time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;

/** In the page: loads the bindings, and defines `finish`, which steps a new search to its end. */
async function load() {
  globalThis.wasm = await import("/congkak-wasm.js");
  globalThis.memory = (await wasm.default()).memory;
  globalThis.finish = (start) => {
    const times = [performance.now()];
    const search = start();
    let answer;
    while (!answer) {
      answer = search.step();
      times.push(performance.now());
    }
    search.free();
    return { answer, time: times.at(-1) - times[0], steps: times.slice(1).map((time, i) => time - times[i]) };
  };
}

/** In the page: solves each record from an empty table. */
function solveEach({ records, totals }) {
  return records.map((record) => {
    // A proof under other rules empties the table.
    finish(() => new wasm.Solver("rules=dakon holes=2", false, 100));
    return finish(() => new wasm.Solver(record, totals, 2 ** 32 - 1));
  });
}

/** In the page: plays a round, and returns South's searches: enough of them, if it is long. */
function playRound({ record, south, north }) {
  const game = new wasm.Game(`rounds=1 ${record}`);
  const searches = [];
  for (let side = game.state.choose[0]; side && searches.length < 12; side = game.state.choose[0]) {
    const search = finish(() => new wasm.Thinker(game.record, side, side === "S" ? south : north, 1));
    if (side === "S") searches.push(search);
    game.act(search.answer.hole);
  }
  game.free();
  return searches;
}

function isRight({ outcome, totals }, known) {
  const isKnown = ([hole, { least, most }]) => least === most && least === known.totals[hole.slice(1) - 1];
  return outcome === known.outcome && totals.every(isKnown);
}

async function timeSuite(page, name, { plain, tuned }) {
  const totals = name === "totals";
  const suite = cases.filter((known) => !totals || known.totals);
  const passes = [];
  for (let pass = 0; pass < 5; pass++)
    passes.push(await page.evaluate(solveEach, { records: suite.map((known) => known.record), totals }));
  const quickest = sum(suite.map((_, i) => Math.min(...passes.map((pass) => pass[i].time))));
  const [first] = passes;
  const prompt = first.filter(({ answer, time }, i) => time <= 1000 && isRight(answer, suite[i]));
  const native = ({ ms: time, nodes }) => `${ms(time)}, ${(nodes / 1e6).toFixed(1)} million sowings`;
  console.log(`${name} of ${suite.length} positions
  plain solver   ${native(plain)}
  tuned solver   ${native(tuned)}: ${(plain.ms / tuned.ms).toFixed(1)}× as fast
  in Chromium    ${ms(quickest)}: ${(tuned.ms / quickest).toFixed(2)}× native speed
  first pass     ${prompt.length} right within 1 s, the slowest in ${ms(Math.max(...first.map(({ time }) => time)))}`);
}

async function timeLevel(page, level, rate) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate });
  const searches = [];
  for (const record of ["rules=congkak S4 N5", "rules=malaysia S2 N6", "rules=dakon holes=11"])
    searches.push(...(await page.evaluate(playRound, { record, south: level, north: 2 })));
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  const times = searches.map(({ time }) => time);
  const steps = searches.flatMap(({ steps }) => steps);
  console.log(
    `level ${level}, CPU slowed ${rate}×, ${times.length} choices: median ${ms(percentile(times, 0.5))},`,
    `slowest ${ms(Math.max(...times))}; 95% of steps within ${ms(percentile(steps, 0.95))}`,
  );
}

const cargo = ["bench", "--quiet", "--package", "congkak-ai", "--bench", "solver"];
const native = JSON.parse(execFileSync("cargo", cargo, { cwd: root, stdio: ["ignore", "pipe", "inherit"] }));
await inChromium(
  async (browser, url) => {
    const page = await browser.newPage();
    await page.goto(`${url}/congkak-wasm.js`);
    await page.evaluate(load);
    for (const [name, figures] of Object.entries(native)) await timeSuite(page, name, figures);
    for (const level of [4, 5]) for (const rate of [1, 6]) await timeLevel(page, level, rate);
    const bytes = await page.evaluate(() => memory.buffer.byteLength);
    console.log(`wasm memory after all that: ${(bytes / 1e6).toFixed(1)} MB`);
  },
  { folder: join(root, "target", "bindings") },
);
