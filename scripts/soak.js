// `npm run soak [GAMES]`: random fingers play the kiosk, and nothing may fail or grow.
import { chromium } from "@playwright/test";
import { serve } from "./server.js";
import { chromium as installed, setUp, setUpChromium } from "./setup.js";
import { fail, run } from "./shell.js";
import { Visitors } from "./visitors.js";

const games = Number(process.argv[2] ?? 500);
/** A tour of the screens and the first two fifths are warm-up. After it, each measure may grow by this fraction. */
const SAMPLES = 5;
const SLACK = { heap: 0.15, wasm: 0.05, workerWasm: 0.1, nodes: 0.1, listeners: 0.1 };

/** Runs before the page's and the worker's scripts, to find their wasm memory. */
const SPY = `{
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => (self.spied = await instantiate(...args));
}`;
const WASM_BYTES = "self.spied.exports.memory.buffer.byteLength";

setUp();
setUpChromium();
run("trunk", "build", "--release");
const server = await serve();
const browser = await chromium.launch({ executablePath: installed() });
const page = await browser.newPage({
  viewport: { width: 960, height: 600 },
  hasTouch: true,
  serviceWorkers: "block",
});
const session = await page.context().newCDPSession(page);
/** @type {unknown[]} */
const errors = [];
page.on("pageerror", (error) => errors.push(error.stack));
await page.exposeFunction("reportFault", (/** @type {string} */ message) => errors.push(message));
await page.addInitScript(
  `${SPY} addEventListener("congkak-error", ({ detail }) => reportFault(detail.message));`,
);
await page.context().route("**/worker-*.js", async (route) => {
  const response = await route.fetch();
  await route.fulfill({ response, body: SPY + (await response.text()) });
});
await page.goto(`${server.url}/?kiosk&idle=1&speed=instant&rounds=1`);
page.on("load", () => errors.push("The page reloaded."));
const visitors = new Visitors(page, session);

/** Measures the table at the same moment each time: reset, with a new game just begun. */
async function measure() {
  await visitors.leave();
  await visitors.arrive();
  await session.send("HeapProfiler.collectGarbage");
  await session.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners: listeners } = await session.send("Memory.getDOMCounters");
  return {
    heap: (await session.send("Runtime.getHeapUsage")).usedSize,
    wasm: Number(await page.evaluate(WASM_BYTES)),
    workerWasm: Number(await page.workers().at(-1)?.evaluate(WASM_BYTES)),
    nodes,
    listeners,
  };
}

await visitors.tour();
const rows = [];
for (let played = 0, sample = 1; sample <= SAMPLES && !errors.length; sample++) {
  for (; played < (games * sample) / SAMPLES && !errors.length; played++) await visitors.finishGame();
  rows.push({ games: played, touches: visitors.touches, ...(await measure()) });
  console.log(JSON.stringify(rows.at(-1)));
}
await browser.close();
server.close();

if (errors.length) fail(errors.join("\n"));
const [first, last] = [rows[1], rows.at(-1)];
for (const name of /** @type {(keyof typeof SLACK)[]} */ (Object.keys(SLACK))) {
  if (!(first && last && last[name] <= first[name] * (1 + SLACK[name])))
    fail(`${name} has grown since the warm-up.`);
}
console.log(`${games} games: no error, and level after warm-up.`);
