// Puts values on the board and into words.
import type { Hole, HoleVerdict, Place, Values, Verdict } from "#wasm";
import { analysisWords } from "#words/analysis";
import type { BoardView, Note } from "../../game/board/types.ts";
import { placeName } from "../../game/element/phrases.ts";
import type { Ui } from "../../game/element/ui.ts";
import { numberOf, sideOf } from "../../game/places.ts";

/** How much of a verdict is proved: all of it, who wins, or nothing. */
export type Sureness = "exact" | "proved" | "estimate";

const sureness = ({ exact, proved }: Verdict): Sureness => (exact ? "exact" : proved ? "proved" : "estimate");

/** A hole's badge: how far ahead its owner ends the round. */
export function note({ hole, verdict }: HoleVerdict): Note {
  const seeds = sideOf(hole) === "S" ? verdict.margin : -verdict.margin;
  const number = seeds > 0 ? `+${seeds}` : `${seeds}`.replace("-", "−");
  return {
    text: { exact: number, proved: `≈${number}`, estimate: `${number}?` }[sureness(verdict)],
    tone: seeds > 0 ? "good" : seeds < 0 ? "bad" : "even",
    sure: verdict.proved,
  };
}

function verdictText(ui: Ui, verdict: Verdict): string {
  const words = analysisWords(ui);
  const { winner, margin, proved } = verdict;
  if (winner === "draw") return proved ? words.provedDraw : words.estimatedDraw;
  return words.wins[sureness(verdict)](winner, Math.abs(margin));
}

function summary(ui: Ui, values: Values): string {
  const holes = values.best;
  const advice =
    holes.length &&
    holes.length < values.holes.length &&
    analysisWords(ui).best(holes.map(numberOf).join(ui.words.marks.list));
  return [verdictText(ui, values.verdict), advice].filter(Boolean).join(" ");
}

/** What is known of a position, ready to show. */
export interface Reading {
  summary: string;
  best: Hole[];
  holes: { hole: Hole; note: Note; text: string }[];
}

export const readValues = (ui: Ui, values: Values): Reading => ({
  summary: summary(ui, values),
  best: values.best,
  holes: values.holes.map((each) => ({
    hole: each.hole,
    note: note(each),
    text: verdictText(ui, each.verdict),
  })),
});

/** The badges, and the same in the holes' names. */
export function annotations(
  { words }: Ui,
  { best, holes }: Reading,
): Pick<BoardView, "marked" | "notes" | "label"> {
  const label = (place: Place, seeds: number | null) => {
    const name = `${placeName(words, place)}${words.marks.comma}${seeds === null ? words.board.burnt : words.board.seeds(seeds)}`;
    const text = holes.find(({ hole }) => hole === place)?.text;
    return text ? `${name}. ${text}` : name;
  };
  return { marked: best, label, notes: Object.fromEntries(holes.map(({ hole, note }) => [hole, note])) };
}
