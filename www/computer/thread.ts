import { type Remote, wrap } from "comlink";
import { workerScript } from "../assets.ts";
import { loadEngine } from "../engine.ts";
import type { WorkerSearches } from "./worker.ts";

/** A worker that says nothing for this many milliseconds is taken for dead. */
const SILENCE = 4000;

/** A worker whose calls fail, rather than hang, when it is refused, crashes or is closed. */
export class Thread {
  /** Whether the page would not let it start, so that another would fare no better. */
  refused = false;
  private started = false;
  private worker: Worker | undefined;
  private readonly life = new AbortController();
  private readonly searches = this.start();

  constructor() {
    this.searches.catch(() => this.lose());
  }

  get alive() {
    return !this.life.signal.aborted;
  }

  call<Result>(task: (searches: Remote<WorkerSearches>) => Promise<Result>): Promise<Result> {
    const { signal } = this.life;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const timer = setTimeout(() => this.close(), SILENCE);
      const died = () => reject(signal.reason);
      signal.addEventListener("abort", died);
      this.searches
        .then(({ remote }) => task(remote))
        .then(resolve, reject)
        .finally(() => {
          clearTimeout(timer);
          signal.removeEventListener("abort", died);
        });
    });
  }

  close() {
    this.life.abort();
    this.worker?.terminate();
  }

  private async start() {
    let script = workerScript();
    if (typeof script === "string") {
      const blob = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
      this.life.signal.addEventListener("abort", () => URL.revokeObjectURL(blob));
      script = blob;
    }
    // Not a module: Chromium refuses one from a blob in a sandbox, and on file://.
    this.worker = new Worker(script);
    this.worker.addEventListener("error", () => this.lose());
    const remote = wrap<WorkerSearches>(this.worker);
    await remote.start(await loadEngine());
    this.started = true;
    return { remote };
  }

  private lose() {
    this.refused = !this.started;
    this.close();
  }
}
