// A record cut into rounds and moves. Only the round in view is worked out, so any length opens quickly.
import { Game, type Hole, type Side } from "#wasm";

/** What is shown as one step: a choice, or two made together, with any waits that follow. */
export interface Move {
  actions: string[];
  holes: Hole[];
  resigned: Side | undefined;
}

/** The game before a round's first move, or after one of its moves. */
export interface Still {
  /** How many of the record's actions have been played. */
  played: number;
  /** The stores, or the totals once the round has ended. */
  stores: readonly [number, number];
  /** Who is choosing in this round. */
  choose: readonly Side[];
  ended: boolean;
}

export interface Round {
  number: number;
  moves: Move[];
  /** One more than the moves: move `i` leads from still `i` to still `i + 1`. */
  stills: [Still, ...Still[]];
}

function read<Value>(record: string, reader: (game: Game) => Value): Value {
  const game = new Game(record);
  try {
    return reader(game);
  } finally {
    game.free();
  }
}

export class Film {
  /** The record without its actions. */
  readonly keys: string;
  readonly actions: readonly string[];
  /** The numbers of the first and last rounds that have moves. */
  readonly first: number;
  readonly last: number;
  private readonly rounds = new Map<number, Round>();

  /** A bad record throws. A last choice that the other side may not see yet is left out. */
  constructor(record: string) {
    [this.keys, this.actions] = read(record, (game) => {
      if (game.pending) game.undo();
      const { actions } = game;
      game.truncate(0);
      return [game.record, actions] as const;
    });
    this.first = this.roundAfter(0);
    this.last = this.roundAfter(Math.max(0, this.actions.length - 1));
  }

  /** The record of the first `played` actions. */
  record(played = this.actions.length): string {
    return [this.keys, ...this.actions.slice(0, played)].join(" ");
  }

  round(number: number): Round {
    const round = this.rounds.get(number) ?? this.cut(number);
    this.rounds.set(number, round);
    return round;
  }

  private roundAfter(played: number): number {
    return read(this.record(played), ({ state }) => state.rounds.length + (state.result ? 0 : 1));
  }

  private startOf(number: number): number {
    const known = this.rounds.get(number - 1)?.stills.at(-1)?.played;
    let [low, high] =
      known === undefined ? [0, number === this.first ? 0 : this.actions.length] : [known, known];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.roundAfter(middle) < number) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private cut(number: number): Round {
    let played = this.startOf(number);
    return read(this.record(played), (game) => {
      const still = (): Still => {
        const { stores, choose, rounds } = game.state;
        const totals = rounds[number - 1];
        return { played, stores: totals ?? stores, choose: totals ? [] : choose, ended: !!totals };
      };
      const round: Round = { number, moves: [], stills: [still()] };
      while (played < this.actions.length && !round.stills.at(-1)?.ended) {
        const from = played;
        do game.act(this.actions[played++] ?? "");
        while (played < this.actions.length && (game.pending || this.actions[played] === "."));
        round.moves.push(moveOf(this.actions.slice(from, played)));
        round.stills.push(still());
      }
      return round;
    });
  }
}

const moveOf = (actions: string[]): Move => ({
  actions,
  holes: actions.flatMap((action) => (/^[SN]\d+/.exec(action) ?? []) as Hole[]),
  resigned: actions.find((action) => action.endsWith("resign"))?.[0] as Side | undefined,
});
