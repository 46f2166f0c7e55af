// Asks the server for anybody to play, until it has somebody. A browser's tabs share one stored secret,
// so they are one seeker and cannot meet each other.
import type { Side } from "#wasm";
import { type Api, newSecret, type Server, ServerError } from "../../game/server/server.ts";
import { pause, request, retry } from "../../lib/request.ts";
import type { Secrets, StoredSecret } from "./secrets.ts";

// In milliseconds.
const POLL = 1000;
/** After this long she is told that nobody is about, and after this long the search ends. */
const LONG = 60_000;
const LONGEST = 600_000;
/** A hidden page seeks for this long. Later its timers are slowed, and it would keep a stranger waiting. */
const UNSEEN = 60_000;
/** A page that opens this soon after one that was seeking has closed goes on with it. */
const RELOAD = 30_000;
/** For how long a cancel is sent again. By then the server has let the seek lapse, and called off any game. */
const CANCELLING = 60_000;

/** Its `at` is when a page last began or stopped sending it. */
export interface Seek extends StoredSecret {
  isOn: boolean;
}

export interface Found {
  id: string;
  side: Side;
  secret: string;
}

export interface SeekListener {
  /** `isOn`, `isLong` or `trouble` has changed. */
  changed(): void;
  found(seat: Found): void;
  /** The server has refused, or nobody has come. */
  gaveUp(cause: ServerError | undefined): void;
  /** The seat that another tab has taken with this secret. */
  seatOf(secret: string): Found | undefined;
  isHidden(): boolean;
}

export class Seeker {
  isLong = false;
  /** Why the server is out of reach, while it is being tried again. */
  trouble: ServerError | undefined;
  private life: AbortController | undefined;

  constructor(
    private readonly server: Server,
    private readonly seeks: Secrets<Seek>,
    private readonly listener: SeekListener,
  ) {}

  get isOn() {
    return !!this.life;
  }

  /** The secret of a cancelled seek is used again, or she could meet herself before the cancel arrived. */
  start() {
    if (this.life) return;
    const { secret = newSecret() } = this.stored ?? {};
    this.keep(secret, true);
    [this.life, this.isLong, this.trouble] = [new AbortController(), false, undefined];
    this.listener.changed();
    void this.run(secret, this.life.signal);
  }

  /** Whether a page was seeking a moment ago. It forgets a seek that no page can still be sending. */
  wasInterrupted() {
    const { stored } = this;
    if (!stored) return false;
    const age = Date.now() - stored.at;
    if (age > LONGEST + CANCELLING) this.seeks.forget(stored);
    return stored.isOn && age < RELOAD;
  }

  cancel() {
    const { stored } = this;
    if (this.life && stored) this.keep(stored.secret, false);
    this.stop();
  }

  /** The page is closing, and nobody should be given a game against it. */
  suspend() {
    const { stored, server } = this;
    if (!this.life || !stored?.isOn) return;
    const { secret } = stored;
    this.keep(secret, true);
    request(server.url("seeks/cancel"), { method: "POST", secret, keepalive: true }).catch(() => {});
  }

  private get stored() {
    return this.seeks.all[0];
  }

  private keep(secret: string, isOn: boolean) {
    this.seeks.keep({ server: this.server.address, id: "anybody", secret, isOn, at: Date.now() });
  }

  private stop() {
    if (!this.life) return;
    this.life.abort();
    this.life = undefined;
    this.listener.changed();
  }

  private async run(first: string, signal: AbortSignal) {
    const { listener } = this;
    const began = Date.now();
    let [secret, seenAt, isResting] = [first, began, false];
    while (!signal.aborted) {
      const { stored } = this;
      const taken = listener.seatOf(secret);
      if (taken) return this.find(taken);
      // Another tab has cancelled, or her data has been erased.
      if (!stored?.isOn) {
        this.stop();
        break;
      }
      if (Date.now() - began > LONGEST) {
        this.giveUp(this.trouble);
        break;
      }
      secret = stored.secret;
      if (!listener.isHidden()) seenAt = Date.now();
      const rests = Date.now() - seenAt > UNSEEN;
      let trouble: ServerError | undefined;
      try {
        const seat =
          rests && isResting ? undefined : await this.ask(rests ? "seeks/cancel" : "seeks", secret);
        if (signal.aborted) break;
        if (seat) return this.find(seat);
        isResting = rests;
      } catch (error) {
        if (!(error instanceof ServerError)) throw error;
        if (signal.aborted) break;
        if (!error.passing) return this.giveUp(error);
        trouble = error;
      }
      this.report(Date.now() - began > LONG, trouble);
      await pause(Math.max(POLL, trouble?.retryAfter ?? 0), signal);
    }
    // Only now is no seek of hers still on its way.
    await this.leave(secret);
  }

  /** Her seat, if she has one. If its game is over or gone, she goes on with another secret. */
  private async ask(path: string, secret: string): Promise<Found | undefined> {
    const { server } = this;
    try {
      const { game: id } = await server.post<Api["Sought"]>(path, secret);
      if (!id) return undefined;
      const { you: side, result, strangers } = await server.get(`games/${id}?since=0`, secret);
      if (side && !result && !strangers?.calledOff) return { id, side, secret };
    } catch (error) {
      if (!["no-game", "seat-moved"].includes((error as ServerError).code)) throw error;
    }
    // Every tab comes to the same one.
    const next = `${secret.slice(0, 32)}${Number(secret.slice(32)) + 1}`;
    const { stored } = this;
    if (stored?.secret === secret) this.keep(next, stored.isOn);
    return undefined;
  }

  /** A game that was made just too soon is called off, so that the other need not wait for her. */
  private async leave(secret: string) {
    const { server } = this;
    const isUnwanted = () =>
      !(this.stored?.isOn && this.stored.secret === secret) && !this.listener.seatOf(secret);
    const send = async () => {
      if (!isUnwanted()) return;
      const { game } = await server.post<Api["Sought"]>("seeks/cancel", secret);
      if (game && isUnwanted()) await server.post(`games/${game}/withdraw?since=0`, secret);
    };
    await retry(send, { signal: AbortSignal.timeout(CANCELLING) }).catch(() => {});
  }

  private report(isLong: boolean, trouble: ServerError | undefined) {
    const isNews = isLong !== this.isLong || trouble?.code !== this.trouble?.code;
    [this.isLong, this.trouble] = [isLong, trouble];
    if (isNews) this.listener.changed();
  }

  /** The seat is kept before the seek is forgotten, so that another tab always finds one of the two. */
  private find(seat: Found) {
    this.stop();
    this.listener.found(seat);
    const { stored } = this;
    if (stored?.secret === seat.secret) this.seeks.forget(stored);
  }

  private giveUp(cause: ServerError | undefined) {
    this.cancel();
    this.listener.gaveUp(cause);
  }
}
