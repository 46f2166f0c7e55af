import type { View } from "#wasm";
import type { Ui } from "../../game/element/ui.ts";
import { Knowledge, type Known, Plans } from "./values.ts";

/** How many positions are remembered, so that coming back to one loses nothing. */
const REMEMBERED = 500;

/** Keeps the computer on the position that is shown, and only while somebody can see it. */
export class Searcher {
  private readonly memory = new Map<string, Known>();
  private running: { known: Known; stop: AbortController } | undefined;
  private watched: HTMLElement | undefined;
  private onScreen = true;
  private readonly scrolling = new IntersectionObserver((entries) => {
    this.onScreen = !!entries.at(-1)?.isIntersecting;
    this.ui.update();
  });
  private readonly redraw = () => this.ui.update();

  constructor(
    private readonly ui: Ui,
    private readonly improved: (known: Known) => void,
  ) {
    ui.games.computer.wake();
  }

  known({ roundRecord, choose }: View): Known {
    const { memory } = this;
    const known = memory.get(roundRecord) ?? new (choose.length > 1 ? Plans : Knowledge)(roundRecord);
    memory.set(roundRecord, known);
    if (memory.size > REMEMBERED) memory.delete(memory.keys().next().value as string);
    return known;
  }

  /** Works on this position and no other; with none, rests. It is called whenever the panel is drawn. */
  follow(view: View | undefined) {
    const { ui } = this;
    const known = view?.legal.length && this.isSeen() ? this.known(view) : undefined;
    if (known === this.running?.known) return;
    this.rest();
    if (!known || known.isFinal) return;
    const stop = new AbortController();
    this.running = { known, stop };
    known
      .refine(ui.games.computer, stop.signal, () => this.improved(known))
      .catch(() => {
        if (!stop.signal.aborted) ui.messages.fail((words) => words.errors.computer);
      });
  }

  close() {
    this.rest();
    this.unwatch();
  }

  private rest() {
    this.running?.stop.abort();
    this.running = undefined;
  }

  private isSeen() {
    const board = (this.ui.dom.connected && this.ui.dom.find(".board")) || undefined;
    if (board !== this.watched) {
      this.unwatch();
      this.watched = board;
      if (board) this.scrolling.observe(board);
      board?.ownerDocument.addEventListener("visibilitychange", this.redraw);
    }
    return this.ui.dom.connected && this.onScreen && !board?.ownerDocument.hidden;
  }

  /** A listener on the document would keep an element that has left its page. */
  private unwatch() {
    this.scrolling.disconnect();
    this.watched?.ownerDocument.removeEventListener("visibilitychange", this.redraw);
  }
}
