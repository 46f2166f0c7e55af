import { type Advice, Judge, type Judgement, type Side, Thinker } from "#wasm";

export type Question =
  { record: string; side: Side; level: number; seed: number } | { record: string; nodes: number };

export type Answer = Advice | Judgement;

/** What a worker can be told: to start the engine, to work on a question, or to forget it. */
export type Order =
  { module: WebAssembly.Module } | { id: number; question: Question; time: number } | { id: number };

/** The searches under way. They advance only when asked, so the same code serves with or without a worker. */
export class Searches {
  private readonly open = new Map<number, Thinker | Judge>();

  /** Works on a question for at least one slice and about `time` milliseconds. */
  work(id: number, question: Question, time: number): Answer | undefined {
    const search = this.open.get(id) ?? begin(question);
    this.open.set(id, search);
    const until = performance.now() + time;
    let answer = search.step();
    while (!answer && performance.now() < until) answer = search.step();
    return answer;
  }

  close(id: number) {
    this.open.get(id)?.free();
    this.open.delete(id);
  }
}

const begin = (question: Question) =>
  "nodes" in question
    ? new Judge(question.record, question.nodes)
    : new Thinker(question.record, question.side, question.level, question.seed);
