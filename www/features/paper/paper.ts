// `#paper`: she chooses what to print, and sees the sheets as they will be.

import { live } from "lit/directives/live.js";
import { html } from "lit/html.js";
import { limits, type Preset, rulesRecord } from "#wasm";
import { drillsWords } from "#words/drills";
import { learnWords } from "#words/learn";
import { menusWords } from "#words/menus";
import { pageWords } from "#words/page";
import { paperWords } from "#words/paper";
import { teachersWords } from "#words/teachers";
import { type DrillName, LEVEL_NUMBERS, type LevelNumber } from "../../game/curriculum/levels.ts";
import diagramStyles from "../../game/diagram/diagram.css";
import { viewOf } from "../../game/element/dialogs/new-game/choices.ts";
import { loadEngine } from "../../game/engine.ts";
import { wholeNumber } from "../../lib/typed.ts";
import { loadWords, nameOf } from "../../lib/words/words.ts";
import { button } from "../../ui/buttons.ts";
import { entries, radios, select } from "../../ui/fields.ts";
import type { Page } from "../../ui/page/page.ts";
import { boardLeaves, cut } from "./board.ts";
import styles from "./paper.css";
import { rulesLeaf } from "./rules.ts";
import { drillSheet, puzzleSheet, worksheetLeaves } from "./worksheet.ts";

const FEWEST_HOLES = 3;
const LAST_NUMBER = 999;

export async function open(page: Page) {
  await loadEngine();
  page.adopt(diagramStyles);
  page.adopt(styles);
  const chosen = {
    kind: "board" as keyof ReturnType<typeof paperWords>["kinds"],
    /** Until she picks one, the page's. */
    language: undefined as string | undefined,
    preset: "congkak" as Preset,
    holes: 7,
    sheets: 2,
    drill: "last-seed" as DrillName,
    level: 1 as LevelNumber,
    number: 1,
  };
  const choose =
    <Name extends keyof typeof chosen>(name: Name) =>
    (value: (typeof chosen)[Name]) => {
      chosen[name] = value;
      page.draw();
    };
  const start = () => viewOf(rulesRecord({ preset: chosen.preset, holes: chosen.holes }));

  async function chooseLanguage(language: string) {
    try {
      await loadWords(language);
      choose("language")(language);
    } catch {
      page.notify(() => pageWords(page).lost);
    }
  }

  function ruleFields() {
    const { newGame } = menusWords(page);
    const presets = entries(newGame.presets).map(([name]) => [name, name] as const);
    const sizes = Array.from({ length: limits().maxHoles - FEWEST_HOLES + 1 }, (_, i) => i + FEWEST_HOLES);
    const holes = sizes.map((size) => [size, `${size}`] as const);
    return [
      select(newGame.rules, presets, chosen.preset, choose("preset")),
      select(newGame.holes, holes, chosen.holes, choose("holes")),
    ];
  }

  function sizeField() {
    const words = paperWords(page);
    const sizes = [2, 1].map(
      (sheets) => [sheets, words.sheets(sheets, cut(start(), sheets).holeWidth)] as const,
    );
    return select(words.size, sizes, chosen.sheets, choose("sheets"));
  }

  function levelField(name: (level: LevelNumber) => string) {
    const levels = LEVEL_NUMBERS.map((level) => [level, `${level} · ${name(level)}`] as const);
    return select(paperWords(page).level, levels, chosen.level, choose("level"));
  }

  function drillFields() {
    const [words, drills] = [paperWords(page), drillsWords(page)];
    const typed = ({ target }: Event) => {
      const number = wholeNumber((target as HTMLInputElement).value);
      choose("number")(number && number <= LAST_NUMBER ? number : chosen.number);
    };
    return html`
      ${select(words.drill, entries(drills.names), chosen.drill, choose("drill"))}
      ${levelField((level) => drills.levels[level])}
      <label class="field"><span .textContent=${words.number(LAST_NUMBER)}></span>
        <input inputmode="numeric" size="5" autocomplete="off" .value=${live(`${chosen.number}`)} @change=${typed}>
      </label>`;
  }

  const fields = {
    board: () => [ruleFields(), sizeField()],
    rules: ruleFields,
    drills: drillFields,
    puzzles: () => levelField((level) => learnWords(page).puzzles.grades[level]),
  };

  return () => {
    const words = paperWords(page);
    const reader = { language: chosen.language ?? page.language };
    const leaves = {
      board: () => boardLeaves(reader, start(), chosen.sheets),
      rules: () => [rulesLeaf(reader, start())],
      drills: () => worksheetLeaves(reader, drillSheet(reader, chosen, chosen.number)),
      puzzles: () => worksheetLeaves(reader, puzzleSheet(reader, chosen.level)),
    }[chosen.kind]();
    const languages = LANGUAGES.map((code) => [code, nameOf(code)] as const);
    const leaf = (contents: unknown) =>
      html`<div class="leaf" lang=${reader.language} dir="auto"><div>${contents}</div></div>`;
    return html`
      <div class="printing">
        <div class="stack unprinted">
          <h2 .textContent=${teachersWords(page).sections.paper}></h2>
          ${radios(words.what, entries(words.kinds), chosen.kind, choose("kind"))}
          ${fields[chosen.kind]()}
          ${select(words.language, languages, reader.language, chooseLanguage)}
          <div class="actions">${button(words.print, () => print(), "primary")}</div>
          <p class="note" role="status" .textContent=${words.pages(leaves.length)}></p>
        </div>
        <div class="leaves">${leaves.map(leaf)}</div>
      </div>`;
  };
}
