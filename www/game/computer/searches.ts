import {
  type Advice,
  type Equilibrium,
  Judge,
  type Judgement,
  Learner,
  Planner,
  type Side,
  StartFinder,
  Thinker,
} from "#wasm";

/** Which hole to lift. A `level` that is text is a person's profile, for `auto`. */
type Choice = { record: string; side: Side; level: number | string; seed: number };

/** Who is winning, an equilibrium, what `auto` learns, and a fair start. */
type Study =
  | { record: string; nodes: number; together?: true }
  | { record: string; profile: string; person: Side }
  | { record: string; margin: number; seed: number };

export type Question = Choice | Study;
export type Answer = Advice | Judgement | Equilibrium | string | null;

/** What a worker can be told: to start the engine, to work on a question, or to forget it. */
export type Order =
  { module: WebAssembly.Module } | { id: number; question: Question; time: number } | { id: number };

interface Search {
  step(): Answer | undefined;
  free(): void;
}

function begin(question: Question): Search {
  if ("nodes" in question) return new (question.together ? Planner : Judge)(question.record, question.nodes);
  if ("profile" in question) return new Learner(question.profile, question.record, question.person);
  if ("margin" in question) return new StartFinder(question.record, question.margin, question.seed);
  const { record, side, level, seed } = question;
  return typeof level === "string"
    ? Thinker.adaptive(record, side, level, seed)
    : new Thinker(record, side, level, seed);
}

/** The searches under way. They advance only when asked, so the same code serves with or without a worker. */
export class Searches {
  private readonly open = new Map<number, Search>();

  /** Works on a question for at least one slice and about `time` milliseconds. */
  work(id: number, question: Question, time: number): Answer | undefined {
    const search = this.open.get(id) ?? begin(question);
    this.open.set(id, search);
    const until = performance.now() + time;
    let answer = search.step();
    while (answer === undefined && performance.now() < until) answer = search.step();
    return answer;
  }

  close(id: number) {
    this.open.get(id)?.free();
    this.open.delete(id);
  }
}
