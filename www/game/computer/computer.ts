import type { Advice, Equilibrium, Judgement, Side } from "#wasm";
import { sleep } from "../../lib/sleep.ts";
import { type Question, Searches } from "./searches.ts";
import { Thread } from "./thread.ts";

/** How long the worker searches between two looks at whether it is still wanted, in milliseconds. */
const STINT = 50;

type Lane = "choices" | "studies";

/** The searches that have no worker. */
const here = new Searches();
let questions = 0;

/** Answers questions in a worker, or in slices on this thread when there is none. Aborting one rejects it. */
export class Computer {
  /** Choices have a worker to themselves, so that a long study never holds up a move. */
  private readonly threads = new Map<Lane, Thread>();

  /** A `level` that is text is a person's profile, for `auto`. */
  advise(record: string, side: Side, level: number | string, seed: number, signal: AbortSignal) {
    return this.ask("choices", { record, side, level, seed }, signal) as Promise<Advice>;
  }

  judge(record: string, nodes: number, signal: AbortSignal) {
    return this.ask("studies", { record, nodes }, signal) as Promise<Judgement>;
  }

  /** Both sides' best play at a simultaneous choice. */
  plan(record: string, nodes: number, signal: AbortSignal) {
    return this.ask("studies", { record, nodes, together: true }, signal) as Promise<Equilibrium>;
  }

  /** The profile of a person, after the round that she has just played against `auto`. */
  learn(profile: string, record: string, person: Side, signal: AbortSignal) {
    return this.ask("studies", { record, profile, person }, signal) as Promise<string>;
  }

  /** The record of a fair start under these rules, or null if none is found. */
  findStart(record: string, margin: number, seed: number, signal: AbortSignal) {
    return this.ask("studies", { record, margin, seed }, signal) as Promise<string | null>;
  }

  /** Starts the worker ahead of the first question, or replaces a dead one. */
  wake(lane: Lane = "choices"): Thread {
    const known = this.threads.get(lane);
    const thread = known && (known.alive || known.refused) ? known : new Thread();
    this.threads.set(lane, thread);
    return thread;
  }

  close() {
    for (const thread of this.threads.values()) thread.close();
  }

  private async ask(lane: Lane, question: Question, signal: AbortSignal) {
    const id = ++questions;
    const thread = this.wake(lane);
    const forget = () => {
      here.close(id);
      void thread.send({ id });
    };
    // At once, because a search that began before this one was forgotten would need a table of its own.
    signal.addEventListener("abort", forget);
    try {
      await thread.awaited;
      for (;;) {
        // Without this pause a game between computers would never let input or painting in.
        if (!thread.ready) await sleep(0);
        signal.throwIfAborted();
        const answer = thread.ready
          ? await thread.send({ id, question, time: STINT })
          : here.work(id, question, 0);
        signal.throwIfAborted();
        if (answer !== undefined) return answer;
      }
    } finally {
      signal.removeEventListener("abort", forget);
      if (!signal.aborted) forget();
    }
  }
}
