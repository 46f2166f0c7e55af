// Has the computer look back over a match.
import { Game, type MatchReport, Review, type Side } from "#wasm";
import type { Computer } from "../../computer/computer.ts";

/** A screen that shows a study. */
export interface Reader {
  looking(): boolean;
  /** Stops the question being asked, which would otherwise hold the table that the next game's deal needs. */
  closed: AbortSignal;
}

export class Study {
  report: MatchReport;
  /** It is freed by the garbage collector, because a search may outlast the result. */
  private readonly review: Review;
  private reader: Reader | undefined;

  constructor(
    readonly record: string,
    readonly people: readonly Side[],
    /** As in `Notes.finished`. */
    private readonly takenOver: Record<number, number> = {},
    private readonly changed: () => void,
  ) {
    const played = new Game(record);
    this.review = new Review(played);
    played.free();
    this.report = this.conclude();
  }

  get finished() {
    return !this.review.query;
  }

  /** Whether every position has had a first look. */
  get hasFindings() {
    return this.review.passes > 0;
  }

  /** Judges positions for as long as the latest `reader` is looking. Another call carries on from there. */
  async refine(computer: Pick<Computer, "judge">, reader: Reader) {
    const isRunning = this.reader;
    this.reader = reader;
    if (isRunning) return;
    // The caller may be drawing, and so not yet know whether she is looking.
    await Promise.resolve();
    const { review } = this;
    for (let query = review.query; query; query = review.query) {
      const { looking, closed }: Reader = this.reader;
      if (closed.aborted || !looking()) break;
      const { passes } = review;
      const judgement = await computer.judge(query.record, query.nodes, closed).catch(() => undefined);
      if (!closed.aborted) review.answer(judgement);
      // The result changes only between passes, so that it can be read.
      if (review.passes === passes) continue;
      this.report = this.conclude();
      this.changed();
    }
    this.reader = undefined;
  }

  private conclude() {
    const { people } = this;
    return this.review.report(people.includes("S"), people.includes("N"), this.takenOver);
  }
}
