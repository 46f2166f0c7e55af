// Puts a simultaneous choice on the board and into words.
import type { Equilibrium, Hole, Plan, PlanHole, Side, Worth } from "#wasm";
import { analysisWords } from "#words/analysis";
import type { Note } from "../../game/board/types.ts";
import type { Ui } from "../../game/element/ui.ts";
import { numberOf, other, sideOf } from "../../game/places.ts";
import type { Reading } from "./notes.ts";

export const planOf = ({ plans }: Equilibrium, side: Side) => plans[side === "S" ? 0 : 1];

export const numbers = (ui: Ui, holes: Hole[]) => holes.map(numberOf).join(ui.words.marks.list);

const SIGNS: Record<number, string> = { 100: "✓", 0: "=", [-100]: "✗" };

/** An expected result, as a badge. */
export function worthNote(worth: Worth): Note {
  if (worth === null) return { text: "?", tone: "even", sure: false };
  const text = SIGNS[worth] ?? `${worth > 0 ? "+" : "−"}${Math.abs(worth) / 100}`;
  return { text, tone: worth > 0 ? "good" : worth < 0 ? "bad" : "even", sure: true };
}

/** What a side expects, in words. */
export function worthText(ui: Ui, side: Side, worth: Worth) {
  const words = analysisWords(ui).worth;
  if (worth === null) return words.unproved;
  if (!worth) return words.even;
  const ahead = worth > 0 ? side : other(side);
  return Math.abs(worth) === 100
    ? words.wins(ahead)
    : words.ahead(ahead, 50 + Math.round(Math.abs(worth) / 2));
}

/** How often to lift a hole. A hole that is left out of the mix need not lose, so it is not red. */
export function shareNote({ share }: Pick<PlanHole, "share">): Note {
  return share === null ? worthNote(null) : { text: `${share}%`, tone: share ? "good" : "even", sure: true };
}

function reason(ui: Ui, { why, best, holes }: Plan) {
  const words = analysisWords(ui).why;
  if (why === "unproved" || why === "lost") return words[why];
  if (why !== "cycle") return words[why](numbers(ui, best));
  const beats = best.map((hole, index) =>
    words.beats(numberOf(hole), numberOf(best[(index + 1) % best.length] ?? hole)),
  );
  const inOrder = holes.map(({ hole }) => hole).filter((hole) => best.includes(hole));
  return words.cycle(numbers(ui, inOrder), beats.join(ui.words.marks.semicolon));
}

/** The sides whose plans need telling: one does for both where they face the same choice. */
export const sidesOf = ({ mirrored }: Equilibrium): Side[] => (mirrored ? ["S"] : ["S", "N"]);

export function reasonOf(ui: Ui, found: Equilibrium, side: Side) {
  const text = reason(ui, planOf(found, side));
  return found.mirrored ? text : analysisWords(ui).why.side(side, text);
}

function readBoth(ui: Ui, found: Equilibrium): Reading {
  const words = analysisWords(ui);
  const told = ({ hole, share, worth, punisher }: PlanHole) => [
    share === null ? words.worth.unproved : words.share(share),
    worth !== null && words.againstMix(worthText(ui, sideOf(hole), worth)),
    punisher && words.punishedBy(numberOf(punisher)),
  ];
  const isOpen = found.plans.every(({ why }) => why === "unproved");
  return {
    summary: isOpen
      ? words.why.unproved
      : sidesOf(found)
          .map((side) => reasonOf(ui, found, side))
          .join(" "),
    best: found.plans.flatMap(({ best }) => best),
    holes: found.plans.flatMap(({ why, holes }) =>
      holes.map((each) => ({
        hole: each.hole,
        note: why === "lost" ? worthNote(-100) : shareNote(each),
        text: told(each).filter(Boolean).join(" "),
      })),
    ),
  };
}

function readAnswers(ui: Ui, found: Equilibrium, chosen: Hole): Reading {
  const side = sideOf(chosen);
  const { holes } = planOf(found, side);
  const column = holes.findIndex(({ hole }) => hole === chosen);
  const { worst = null, answers = [] } = holes[column] ?? {};
  const replies = planOf(found, other(side)).holes;
  const advice =
    answers.length && answers.length < replies.length && analysisWords(ui).best(numbers(ui, answers));
  return {
    summary: [worthText(ui, side, worst), advice].filter(Boolean).join(" "),
    best: answers,
    holes: replies.map(({ hole, against }) => {
      const worth = against[column] ?? null;
      return { hole, note: worthNote(worth), text: worthText(ui, other(side), worth) };
    }),
  };
}

/** Both sides' mixes or, once one hole is `chosen`, how each reply does against it. */
export const readEquilibrium = (ui: Ui, found: Equilibrium, chosen?: Hole) =>
  chosen ? readAnswers(ui, found, chosen) : readBoth(ui, found);
