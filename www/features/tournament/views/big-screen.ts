// The projector's view. What does not fit on one screen is shown a page at a time.

import { html, nothing } from "lit/html.js";
import type { View } from "#tournament-wasm";
import { tournamentWords } from "#words/tournament";
import { button } from "../../../ui/buttons.ts";
import { playerName } from "../../../ui/names.ts";
import type { Page } from "../../../ui/page/page.ts";
import { bracketView, type Places } from "./bracket.ts";
import { congratulations } from "./congratulations.ts";
import { standingsHeading, standingsView } from "./standings.ts";
import { startsView } from "./starts.ts";
import { type Picture, tablesView } from "./tables.ts";
import { type Timer, timerView } from "./timer.ts";

export interface Shown {
  title: string;
  view: View;
  timer: Timer;
  setTimer(timer: Timer): void;
  picture?: Picture | undefined;
  /** Whether a fair pair's start goes above each page of tables. */
  showsStarts: boolean;
  /** What to show until there is a round. */
  gathering?: { heading: string; view: unknown } | undefined;
  /** Shown under the tables or the standings, in every round. */
  aside?: unknown;
  /** Goes before the screen's own buttons. */
  actions?: unknown;
  /** Where "Back" leads. */
  back: string;
}

const TABLES_A_PAGE = 16;
const LINES_A_COLUMN = 16;
/** A larger bracket gives way to the standings. */
const MOST_PLACES = 32;
const PAGE_TIME = 12_000;

const inGroups = <Item>(items: readonly Item[], size: number) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));

/** Makes the letters as large as will fit, since nobody scrolls a projector. A phone keeps its own size. */
function fit() {
  const shown = document.querySelector<HTMLElement>(".big-screen .shown");
  if (!shown) return;
  shown.style.fontSize = "";
  if (innerWidth < 800) return;
  for (let percent = 130; percent >= 55; percent -= 5) {
    shown.style.fontSize = `${percent}%`;
    if (shown.scrollHeight <= shown.clientHeight) return;
  }
}

/** Remembers which page is showing. Call `view` at every drawing, and `leave` when it is no longer shown. */
export function bigScreen(page: Pick<Page, "language" | "draw">) {
  /** What she chose, which holds until the round is paired or finished. */
  let chosen: { view: "tables" | "ranking"; at: string } | undefined;
  let turned = 0;
  let isHeld = false;
  let interval: ReturnType<typeof setInterval> | undefined;
  let awake: Promise<WakeLockSentinel | undefined> | undefined;

  const turn = () => {
    turned++;
    page.draw();
  };

  function tablePages({ view, picture }: Shown) {
    const round = view.rounds.at(-1) ?? { games: [], byes: [] };
    const groups = inGroups(round.games, TABLES_A_PAGE);
    const byes = inGroups(round.byes, TABLES_A_PAGE);
    // A few byes go under the tables, and a knock-out's crowd of them on pages of their own.
    if (round.byes.length <= 4 && groups.length)
      return groups.map((games) => () => tablesView(page, { games, byes: round.byes }, undefined, picture));
    const rounds = [
      ...groups.map((games) => ({ games, byes: [] })),
      ...byes.map((byes) => ({ games: [], byes })),
    ];
    return rounds.map((each) => () => tablesView(page, each, undefined, picture));
  }

  function rankingPages({ view }: Shown) {
    const { standings, places } = view;
    const number = view.rounds.length;
    // The first round of a large one makes room as soon as the next has been paired.
    const fits = ({ length }: Places[number], at: number) =>
      length <= (at < number - 1 ? MOST_PLACES / 2 : MOST_PLACES);
    const first = places.findIndex(fits);
    if (first >= 0) return [() => bracketView(page, places.slice(first), first + 1)];
    const isHalved = standings.length > 10 && standings.length <= 2 * LINES_A_COLUMN;
    const columns = inGroups(standings, isHalved ? Math.ceil(standings.length / 2) : LINES_A_COLUMN);
    return inGroups(columns, 2).map(
      (both) => () =>
        html`<div class="standings-columns">${both.map((lines) => standingsView(page, view, lines))}</div>`,
    );
  }

  function view(shown: Shown) {
    interval ??= setInterval(() => isHeld || turn(), PAGE_TIME);
    awake ??= navigator.wakeLock?.request().catch(() => undefined);
    addEventListener("resize", fit);
    requestAnimationFrame(fit);
    const words = tournamentWords(page);
    const { system, phase, winners, rounds } = shown.view;
    const isOver = phase !== "playing";
    const at = `${rounds.length} ${isOver}`;
    const current = chosen?.at === at ? chosen.view : isOver ? "ranking" : "tables";
    const gathering = rounds.length ? undefined : shown.gathering;
    const pages = gathering
      ? [() => gathering.view]
      : current === "tables"
        ? tablePages(shown)
        : rankingPages(shown);
    const last = rounds.at(-1);
    const starts = shown.showsStarts && current === "tables" && last ? startsView(page, last) : [];
    const index = turned % pages.length;
    const ranking = system === "knock-out" ? words.tabs.bracket : words.tabs.standings;
    const stage = current === "tables" ? words.round(rounds.length) : standingsHeading(page, shown.view);
    const heading = winners?.length ? congratulations(page, winners) : stage;
    const swap = () => {
      [chosen, turned, isHeld] = [{ view: current === "tables" ? "ranking" : "tables", at }, 0, false];
      page.draw();
    };
    const turnByHand = () => {
      isHeld = true;
      turn();
    };
    const fullScreen = () =>
      void (document.fullscreenElement ? document.exitFullscreen() : document.body.requestFullscreen());
    return html`
      <div class="big-screen">
        <div class="heading">
          <h1 class="spoken">Congkak</h1>
          <h2>${playerName(shown.title)}</h2>
          <p .textContent=${gathering?.heading ?? heading}></p>
          ${isOver ? nothing : timerView(page, shown.timer, shown.setTimer)}
        </div>
        <div class="shown" role="group" aria-label=${gathering ? words.tabs.players : current === "tables" ? words.tabs.tables : ranking} tabindex="0">
          ${starts.length ? html`<div class="starts">${starts}</div>` : nothing}
          ${pages[index]?.()}
        </div>
        <div class="actions">
          ${gathering ? nothing : shown.aside}
          ${shown.actions}
          ${gathering ? nothing : button(current === "tables" ? ranking : words.tabs.tables, swap)}
          ${pages.length > 1 ? button(words.page(index + 1, pages.length), turnByHand) : nothing}
          ${document.fullscreenEnabled ? button(words.fullScreen, fullScreen) : nothing}
          <a class="button" href=${shown.back} .textContent=${words.back}></a>
        </div>
      </div>`;
  }

  function leave() {
    if (interval === undefined) return;
    clearInterval(interval);
    removeEventListener("resize", fit);
    void awake?.then((lock) => lock?.release());
    if (document.fullscreenElement) void document.exitFullscreen();
    [interval, awake, chosen, turned, isHeld] = [undefined, undefined, undefined, 0, false];
  }

  return { view, leave };
}
