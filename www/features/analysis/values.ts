import { Analysis, type Equilibrium, Planner, type Values } from "#wasm";
import type { Computer } from "../../game/computer/computer.ts";

/** What is known of a position in which one side chooses. It lets a search go on where another left off. */
export class Knowledge {
  values: Values | null;
  /** It is freed by the garbage collector, because a search may outlast the board. */
  private readonly analysis: Analysis;

  constructor(record: string) {
    this.analysis = new Analysis(record);
    this.values = this.analysis.values;
  }

  get passes() {
    return this.analysis.passes;
  }

  get isFinal() {
    return !this.analysis.query;
  }

  /** Adds to it, pass by pass, until it is final. Aborting rejects it. */
  async refine(computer: Pick<Computer, "judge">, signal: AbortSignal, improved: () => void) {
    const { analysis } = this;
    for (let query = analysis.query; query; query = analysis.query) {
      const { passes } = analysis;
      analysis.answer(await computer.judge(query.record, query.nodes, signal));
      if (analysis.passes === passes) continue;
      this.values = analysis.values;
      improved();
    }
  }
}

/** The same, for a position in which both choose. It starts with what the opening book knows. */
export class Plans {
  found: Equilibrium;
  passes = 0;

  constructor(private readonly record: string) {
    const book = new Planner(record, 0);
    this.found = book.step() as Equilibrium;
    book.free();
  }

  get isFinal() {
    return !this.found.deeper;
  }

  async refine(computer: Pick<Computer, "plan">, signal: AbortSignal, improved: () => void) {
    while (this.found.deeper) {
      this.found = await computer.plan(this.record, this.found.deeper, signal);
      this.passes++;
      improved();
    }
  }
}

export type Known = Knowledge | Plans;
