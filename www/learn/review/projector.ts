import type { Table } from "../../element/table.ts";
import type { Match } from "../../play/match.ts";
import { sleep } from "../../sleep.ts";
import type { Film, Move, Round } from "./film.ts";

/** The rest between two moves that play by themselves, in milliseconds. */
const REST = 700;

/** Shows a film on the board: jumps about in it, or sows its moves one after another. */
export class Projector {
  round: Round;
  /** The still that is shown, or that the move being sown leads to. */
  index = 0;
  /** Whether one move follows another. */
  running = false;
  private sowing = false;
  /** Changes whenever what is being sown or awaited no longer applies. */
  private take = 0;

  constructor(
    private readonly table: Table,
    private readonly match: Match,
    public film: Film,
    /** Called when the board comes to rest after a jump or a single move. */
    private readonly arrived: () => void,
  ) {
    this.round = film.round(film.first);
    match.load(film.record(0));
  }

  get move(): Move | undefined {
    return this.round.moves[this.index - 1];
  }

  /** The record up to here. */
  get record(): string {
    return this.film.record(this.round.stills[this.index]?.played);
  }

  get atStart() {
    return this.index === 0 && this.round.number === this.film.first;
  }

  get atEnd() {
    return this.index === this.round.moves.length && this.round.number === this.film.last;
  }

  /** Jumps to a still; `Infinity` is the round's last. */
  goTo(index: number, number = this.round.number, film = this.film) {
    this.stop();
    this.film = film;
    this.round = film.round(number);
    this.index = Math.min(index, this.round.moves.length);
    this.jump();
    this.arrived();
  }

  back() {
    const { index, round, film } = this;
    if (index) this.goTo(index - 1);
    else this.goTo(film.round(round.number - 1).moves.length - 1, round.number - 1);
  }

  forward() {
    this.running = false;
    void this.sow();
  }

  play() {
    if (this.atEnd && !this.sowing) this.goTo(0, this.film.first);
    this.running = true;
    this.table.pause(false);
    if (!this.sowing) void this.sow();
  }

  pause() {
    this.running = false;
    this.table.pause(this.sowing);
  }

  stop() {
    this.take++;
    this.running = this.sowing = false;
  }

  private jump() {
    this.table.narrator.reset();
    this.match.load(this.record);
    this.table.pause(false);
  }

  /** Sows the next move, and those after it while running. */
  private async sow() {
    const { table, match } = this;
    const take = ++this.take;
    if (this.sowing) this.jump();
    if (this.index === this.round.moves.length && !this.atEnd) {
      this.round = this.film.round(this.round.number + 1);
      this.index = 0;
    }
    const move = this.round.moves[this.index];
    if (move) this.index++;
    this.sowing = true;
    for (const action of move?.actions ?? []) {
      await match.act(action);
      if (take !== this.take) return;
    }
    this.sowing = false;
    this.running &&= !this.atEnd && table.host.isConnected;
    table.pause(false);
    if (!this.running) return this.arrived();
    await sleep(REST / Math.min(2, table.options.speed));
    if (take === this.take && this.running) void this.sow();
  }
}
