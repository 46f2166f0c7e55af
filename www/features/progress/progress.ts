// One chart of her strength over time. Games and puzzles measure unlike things, so it shows one at a time.
import { html, nothing } from "lit/html.js";
import { strength } from "#rating-wasm";
import { appWords } from "#words/app";
import { learnWords } from "#words/learn";
import { progressWords } from "#words/progress";
import { loadRating, ratingHistory } from "../../game/curriculum/rating.ts";
import { chart } from "../../game/element/result/chart.ts";
import { countedGames } from "../../game/element/result/history.ts";
import chartStyles from "../../game/element/result/report.css";
import type { Ui } from "../../game/element/ui.ts";
import { dateAlone } from "../../lib/words/time.ts";
import { radios } from "../../ui/fields.ts";
import styles from "./progress.css";

const KINDS = ["games", "puzzles"] as const;
type Kind = (typeof KINDS)[number];

/** The ends of a rating's scale are multiples of this. */
const STEP = 100;

interface Point {
  at: number;
  value: number;
}

function pointsOf({ host: { storage } }: Ui): Record<Kind, Point[]> {
  const games = countedGames(storage);
  return {
    games: strength(games).shares.map((value, i) => ({ at: games[i]?.[2] ?? 0, value })),
    puzzles: ratingHistory(storage).map(({ at, rating }) => ({ at, value: rating })),
  };
}

/** Whether she is improving, which a line that wanders by luck cannot tell her. */
function trend(ui: Ui) {
  const { trend } = progressWords(ui);
  const { change } = strength(countedGames(ui.host.storage));
  const text =
    change === undefined ? trend.early : change > 0 ? trend.up : change < 0 ? trend.down : trend.level;
  return html`<p class="trend" .textContent=${text}></p>`;
}

function plot(ui: Ui, kind: Kind, points: Point[]) {
  const words = progressWords(ui);
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return html`<p .textContent=${words[kind].empty}></p>`;
  const values = points.map(({ value }) => value);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const top = kind === "games" ? 100 : Math.ceil(most / STEP) * STEP;
  const floor = kind === "games" ? 0 : (Math.ceil(least / STEP) - 1) * STEP;
  const figure = (value: number) => (kind === "games" ? `${value}%` : `${value}`);
  const day = ({ at }: Point) => dateAlone(ui.language, at);
  const heights = [...values, ...(points[1] ? [] : values)].map((value) => value - floor);
  const told = words.course(day(first), figure(first.value), day(last), figure(last.value), figure(most));
  return html`
    <p class="now"><span .textContent=${kind === "games" ? words.games.measure : learnWords(ui).puzzles.rating}></span> <b .textContent=${figure(last.value)}></b></p>
    <div class="lead" role="img" aria-label=${told}>
      ${chart({ points: heights, most: [top - floor, 0] })}
      <span .textContent=${figure(top)}></span><span .textContent=${figure(floor)}></span>
    </div>
    <p class="small days" aria-hidden="true"><bdi .textContent=${day(first)}></bdi><bdi .textContent=${day(last) === day(first) ? "" : day(last)}></bdi></p>
    ${kind === "games" ? trend(ui) : nothing}
    <p class="small" .textContent=${words[kind].about(points.length)}></p>`;
}

export const load = () => loadRating().then(() => open);

function open(ui: Ui) {
  const points = pointsOf(ui);
  const latest = (kind: Kind) => points[kind].at(-1)?.at ?? 0;
  let shown: Kind = latest("puzzles") > latest("games") ? "puzzles" : "games";
  const choose = (kind: Kind) => {
    shown = kind;
    ui.update();
  };
  const body = () => {
    const words = progressWords(ui);
    const choices = KINDS.map((kind) => [kind, words[kind].name] as const);
    return html`<div class="progress">${radios(words.measuredBy, choices, shown, choose)}${plot(ui, shown, points[shown])}</div>`;
  };
  ui.dom.adopt(chartStyles);
  ui.dom.adopt(styles);
  ui.showDialog({ title: () => appWords(ui).progress, body });
}
