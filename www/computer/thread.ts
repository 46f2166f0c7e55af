import { workerScript } from "../assets.ts";
import { loadEngine } from "../engine.ts";
import type { Answer, Order } from "./searches.ts";

/** A worker that says nothing for this many milliseconds is taken for dead. */
const SILENCE = 4000;

/** A worker that gives no answer, rather than hanging, when it is refused, crashes or is closed. */
export class Thread {
  alive = true;
  /** Whether the page would not let it start, so that another would fare no better. */
  refused = false;
  private heard = false;
  private worker: Worker | undefined;
  private blob = "";
  /** The worker replies to each order once, and in turn. */
  private readonly waiting: ((answer?: Answer) => void)[] = [];
  private readonly started = this.start().catch(() => this.lose());

  async send(order: Order): Promise<Answer | undefined> {
    await this.started;
    return this.post(order);
  }

  close() {
    this.alive = false;
    this.worker?.terminate();
    URL.revokeObjectURL(this.blob);
    for (const reply of this.waiting.splice(0)) reply();
  }

  private async start() {
    const script = workerScript();
    if (typeof script === "string")
      this.blob = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    // Not a module: Chromium refuses one from a blob in a sandbox, and on file://.
    this.worker = new Worker(this.blob || script);
    this.worker.onmessage = ({ data }) => {
      this.heard = true;
      this.waiting.shift()?.(data);
    };
    this.worker.onerror = (event) => {
      // The search goes on without it, so this is no error of the page's.
      event.preventDefault();
      this.lose();
    };
    await this.post({ module: await loadEngine() });
  }

  private async post(order: Order) {
    if (!this.alive) return undefined;
    this.worker?.postMessage(order);
    const timer = setTimeout(() => this.close(), SILENCE);
    const answer = await new Promise<Answer | undefined>((reply) => this.waiting.push(reply));
    clearTimeout(timer);
    return answer;
  }

  private lose() {
    this.refused = !this.heard;
    this.close();
  }
}
