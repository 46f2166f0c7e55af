import type { GameEvent } from "#wasm";
import type { Match } from "../play/match.ts";
import { prompt, readStores, roundSummary, sowings } from "./phrases.ts";
import type { Table } from "./table.ts";

/** How many lines the live region holds. */
const KEPT = 4;

/** What a screen reader is told. Each message is a new line of one live region, so a repeat is spoken again. */
export class Narrator {
  /** Kept by hand, because Lit's `repeat` leaves a node behind for every item that it removes. */
  readonly log = Object.assign(document.createElement("div"), { className: "spoken" });
  lastMove: string | undefined;
  /** A race's ticks, gathered until a sowing ends. */
  private untold: GameEvent[] = [];

  constructor(private readonly table: Table) {
    this.log.setAttribute("role", "log");
    this.log.setAttribute("aria-live", "polite");
  }

  say(text: string) {
    const { log } = this;
    log.append(Object.assign(document.createElement("p"), { textContent: text }));
    if (log.children.length > KEPT) log.firstChild?.remove();
    this.table.update();
  }

  reset() {
    this.lastMove = undefined;
    this.untold = [];
  }

  /** Sums up an action that has finished on screen. */
  follow(match: Match, action: string | null, events: readonly GameEvent[]) {
    const { words, activity } = this.table;
    if (activity?.silent) return;
    if (!action) this.reset();
    this.untold.push(...events);
    const midSowing = events.length && events.every(({ type }) => type === "lift" || type === "drop");
    if (midSowing || (match.game.pending && match.thinker)) return;
    const told = sowings(words, match, this.untold.splice(0));
    if (match.screen.roundEnded) told.push(...roundSummary(words, match));
    else if (told.length || !action) told.push(readStores(words, match));
    if (action && told.length) this.lastMove = told.join(" ");
    // An activity gives its own instructions, and a thinking computer is about to be described anyway.
    if (!activity?.status?.() && !match.thinker) told.push(prompt(words, match, false));
    if (told.length) this.say(told.join(" "));
  }
}
