// Worksheets of drills or puzzles. The answer key is the same sheet, filled in.
import { html, nothing } from "lit/html.js";
import type { Hole, Place } from "#wasm";
import { drillQuestion, trySowing } from "#wasm";
import { drillsWords } from "#words/drills";
import { gameWords } from "#words/game";
import { learnWords } from "#words/learn";
import { menusWords } from "#words/menus";
import { paperWords } from "#words/paper";
import type { LevelNumber, Topic } from "../../game/curriculum/levels.ts";
import { puzzles } from "../../game/curriculum/puzzles.ts";
import { diagram } from "../../game/diagram/diagram.ts";
import { viewOf } from "../../game/element/dialogs/new-game/choices.ts";
import { placeName } from "../../game/element/phrases.ts";
import { numberOf } from "../../game/places.ts";
import type { Reader } from "../../lib/words/words.ts";

const PER_LEAF = 8;

interface Item {
  title: string;
  record: string;
  ringed?: Hole | undefined;
  /** Its own question, unless the sheet has one for all. */
  ask?: string;
  answer: string;
  shaded: readonly Place[];
}

export interface Worksheet {
  title: string;
  ask: string;
  items: Item[];
  /** The rules that its questions need. */
  reminder: string;
}

function sowingRules(reader: Reader) {
  const { rules } = menusWords(reader);
  return [rules.sow, rules.home, rules.relay, rules.stop, rules.capture, rules.lastSeed.banked].join(" ");
}

/** The same `number` gives the same sheet, so a lost key can be printed again. */
export function drillSheet(reader: Reader, topic: Topic, number: number): Worksheet {
  const [words, game] = [drillsWords(reader), gameWords(reader)];
  const items = Array.from({ length: PER_LEAF }, (_, index): Item => {
    const { record, sowing, answer } = drillQuestion(topic.drill, topic.level, number * PER_LEAF + index);
    const isCount = typeof answer === "number";
    return {
      title: `${index + 1}`,
      record,
      ringed: topic.drill === "store" ? undefined : sowing.hole,
      answer: isCount ? game.board.seeds(answer) : placeName(game, answer),
      shaded: [isCount ? sowing.end : answer],
    };
  });
  const title = [words.names[topic.drill], words.level(topic.level), paperWords(reader).numbered(number)];
  return { title: title.join(" · "), ask: words.ask[topic.drill], items, reminder: sowingRules(reader) };
}

/** All the puzzles of one grade. */
export function puzzleSheet(reader: Reader, grade: LevelNumber): Worksheet {
  const [words, game] = [learnWords(reader), gameWords(reader)];
  const name = words.puzzles.grades[grade];
  const either = new Intl.ListFormat(reader.language, { type: "disjunction" });
  const units = puzzles.units.filter((unit) => unit.grade?.(words) === name);
  const items = units.map(({ title, exercises: [{ record, ask, judge, solution, soFar }] }): Item => {
    const right = viewOf(record).legal.filter((hole) => judge([trySowing(record, hole)]) === "right");
    const answer = soFar
      ? paperWords(reader).oneWay(solution.map(numberOf).join(", "))
      : either.format(right.map((hole) => placeName(game, hole)));
    return {
      title: title(words),
      record,
      ask: ask(words),
      answer,
      shaded: soFar ? solution.slice(0, 1) : right,
    };
  });
  const { menu, rules } = menusWords(reader);
  // Even a puzzle that is not about winning may empty a row.
  const ending = [rules.roundEnd.either, rules.total, paperWords(reader).roundWinner];
  return {
    title: `${menu.puzzle} · ${name}`,
    ask: "",
    items,
    reminder: [sowingRules(reader), ...ending].join(" "),
  };
}

/** The questions, then their key. */
export function worksheetLeaves(reader: Reader, { title, ask, items, reminder }: Worksheet) {
  const [words, game] = [paperWords(reader), gameWords(reader)];
  const entry = (item: Item, isKey: boolean) => html`
    <li>
      <p><b .textContent=${item.title}></b> <span .textContent=${item.ask ?? ""}></span></p>
      ${diagram(game, viewOf(item.record), { ringed: item.ringed, shaded: isKey ? item.shaded : [] })}
      <p class="blank"><span .textContent=${words.answer}></span><b .textContent=${isKey ? item.answer : ""}></b></p>
    </li>`;
  const leaf = (share: Item[], isKey: boolean) => html`
    <h3 .textContent=${isKey ? `${words.key} · ${title}` : title}></h3>
    ${isKey ? nothing : html`<p class="blank"><span .textContent=${words.name}></span><b></b></p>`}
    <p .textContent=${`${words.south} ${ask}`}></p>
    <ol class="items">${share.map((item) => entry(item, isKey))}</ol>
    ${isKey ? nothing : html`<p class="small" .textContent=${reminder}></p>`}`;
  const shares = Array.from({ length: Math.ceil(items.length / PER_LEAF) }, (_, index) =>
    items.slice(index * PER_LEAF, (index + 1) * PER_LEAF),
  );
  return [false, true].flatMap((isKey) => shares.map((share) => leaf(share, isKey)));
}
