import type { Table } from "../../element/table.ts";
import type { Film, Round } from "./film.ts";
import { Verdicts } from "./verdicts.ts";

/** Sowings searched for each position: a quick pass over the round, then a deep one over what is unproved. */
const PASSES = [200_000, 2_000_000];

/** Has the computer judge the round that is in view. */
export class Analysis {
  private readonly rounds = new Map<Round, Verdicts>();
  private readonly finished = new Set<Round>();
  private running: { round: Round; stop: AbortController } | undefined;

  constructor(
    private readonly table: Table,
    private readonly film: Film,
    private readonly seeds: number,
    /** Called when a still gets its first verdict. */
    private readonly judged: (index: number) => void,
  ) {}

  of(round: Round): Verdicts {
    const verdicts = this.rounds.get(round) ?? new Verdicts(round, this.seeds);
    this.rounds.set(round, verdicts);
    return verdicts;
  }

  isFinished(round: Round) {
    return this.finished.has(round);
  }

  /** Works on this round and no other, while the element is in a page. */
  follow(round: Round) {
    const wanted = this.table.host.isConnected && !this.finished.has(round) ? round : undefined;
    if (wanted === this.running?.round) return;
    this.stop();
    if (!wanted) return;
    const stop = new AbortController();
    this.running = { round, stop };
    this.judge(round, stop.signal).catch((error: unknown) => {
      if (!stop.signal.aborted) this.table.fail((words) => `${words.errors.computer} (${error})`);
    });
  }

  stop() {
    this.running?.stop.abort();
    this.running = undefined;
  }

  private async judge(round: Round, signal: AbortSignal) {
    const { judgements } = this.of(round);
    // Backwards, because each proof then helps with the one before.
    const stills = [...round.stills.entries()].filter(([, { choose }]) => choose.length).reverse();
    for (const nodes of PASSES) {
      for (const [index, { played }] of stills) {
        const known = judgements.get(index);
        if (known && (known.verdict.proved || nodes === PASSES[0])) continue;
        judgements.set(index, await this.table.computer.judge(this.film.record(played), nodes, signal));
        if (!known) this.judged(index);
        this.table.update();
      }
    }
    this.finished.add(round);
    this.table.update();
  }
}
