import { describe, expect, test } from "vitest";
import { Judge, Planner } from "#wasm";
import { gameWords } from "#words/game";
import { readEquilibrium } from "../../www/features/analysis/equilibrium.ts";
import { Lines, viewOf } from "../../www/features/analysis/lines.ts";
import { note } from "../../www/features/analysis/notes.ts";
import { Knowledge, Plans } from "../../www/features/analysis/values.ts";
import { Draft } from "../../www/game/set-up/draft.ts";
import { cases } from "./support.js";

const answerOf = (Search) => async (record, nodes) => {
  const search = new Search(record, nodes);
  let answer;
  while (!answer) answer = search.step();
  search.free();
  return answer;
};
const computer = { judge: answerOf(Judge), plan: answerOf(Planner) };

async function valuesOf(record) {
  const known = new Knowledge(record);
  await known.refine(computer, undefined, () => {});
  return known.values;
}

describe("values", () => {
  test("each badge is the lead that the solved cases give", async () => {
    const onBoard = ({ south, north }) => [...south, ...north].reduce((all, seeds) => all + seeds, 0);
    const small = cases("solved").filter(({ record, totals }) => totals && onBoard(viewOf(record)) <= 20);
    expect(small.length).toBeGreaterThan(10);
    for (const { record, totals } of small) {
      const { holes, seeds } = viewOf(record).rules;
      const leads = totals.filter((total) => total !== null).map((total) => 2 * (total - holes * seeds));
      const badges = (await valuesOf(record)).holes.map((each) => Number(note(each).text.replace("−", "-")));
      expect(badges, record).toEqual(leads);
    }
  }, 60_000);

  test("a proof is marked apart from an estimate", () => {
    const hole = (hole, margin, proved, exact = false) => ({ hole, verdict: { margin, proved, exact } });
    const holes = [
      hole("N1", -20, false),
      hole("N2", -2, true),
      hole("N3", 0, true, true),
      hole("N4", 4, true, true),
    ];
    expect(holes.map(note)).toEqual([
      { text: "+20?", tone: "good", sure: false },
      { text: "≈+2", tone: "good", sure: true },
      { text: "0", tone: "even", sure: true },
      { text: "−4", tone: "bad", sure: true },
    ]);
  });
});

describe("a simultaneous choice", () => {
  const ui = { language: "en", words: gameWords({ language: "en" }) };
  const badges = ({ holes }) => holes.map(({ note }) => note.text).join(" ");
  async function read(record, chosen) {
    const known = new Plans(record);
    await known.refine(computer, undefined, () => {});
    return readEquilibrium(ui, known.found, chosen);
  }

  test("shows the book's shares before any search, and elsewhere that nothing is proved", () => {
    const atOnce = (record) => readEquilibrium(ui, new Plans(record).found);
    expect(badges(atOnce("rules=malaysia"))).toBe("100% 0% 0% 0% 0% 0% 0% 100% 0% 0% 0% 0% 0% 0%");
    const open = atOnce("holes=9");
    expect(open.summary).toBe("No best choice is proved so far.");
    expect(open.holes.map(({ note }) => note)).toEqual(
      Array(18).fill({ text: "?", tone: "even", sure: false }),
    );
  });

  test("says why, and names what each hole is worth", async () => {
    const { summary, holes } = await read("S1 N1 S2 N2");
    expect(summary).toBe("Vary among holes 2, 3, 7, because 2 beats 7; 7 beats 3; 3 beats 2.");
    expect(holes.map(({ note }) => note.tone)).not.toContain("bad");
    expect(holes[0].text).toBe(
      "Lift it 0% of the time. Against the best mix: Proved: North wins. Hole 2 punishes it.",
    );
  });

  test("tells each side's plan where they differ", async () => {
    const reading = await read("holes=3 seeds=2 from=1,1,0/8/0,1,1/0/SN");
    expect(reading.summary).toMatch(/^South: Lift 1, 2: it wins.* North: Every hole loses/);
    expect(badges(reading)).toBe("50% 50% ✗ ✗");
  });

  test("with one hole chosen, shows how each reply does against it", async () => {
    const reading = await read("S1 N1 S2 N2", "N7");
    expect(badges(reading)).toBe("✗ ✓ ✗ ✓ ✗ ✓ =");
    expect(reading.summary).toBe("Proved: South wins. Best hole: 2, 4, 6.");
  });
});

describe("lines", () => {
  test("going back to the start and forward again plays the same game", () => {
    const short = [...cases("corners"), ...cases("records").filter((_, i) => i % 5 === 0)].filter(
      ({ record }) => record.length < 200,
    );
    expect(short.length).toBeGreaterThan(50);
    for (const { record } of short) {
      const lines = new Lines(record);
      while (viewOf(lines.here).at) lines.back();
      while (lines.ahead) lines.play(lines.ahead);
      expect(lines.here).toBe(lines.start);
    }
  }, 60_000);

  test("forward follows the latest line, and an earlier one is still there", () => {
    const lines = new Lines("opening=alternate");
    for (const hole of ["S1", "S2"]) lines.play([hole]);
    lines.backToStart();
    lines.play(["S3"]);
    lines.back();
    expect(lines.ahead).toEqual(["S3"]);
    lines.play(["S1"]);
    expect(lines.ahead).toEqual(["S2"]);
  });

  test("an address's path leads from the same start to the same place", () => {
    const lines = new Lines("rules=dakon S1");
    const steps = [
      () => {},
      () => lines.play(["S2"]),
      () => lines.back(),
      () => lines.back(),
      () => lines.play(["S3"]),
    ];
    const paths = steps.map((step) => {
      step();
      const reloaded = new Lines(lines.start);
      reloaded.follow(lines.path.toLowerCase());
      expect([reloaded.start, reloaded.here]).toEqual([lines.start, lines.here]);
      return lines.path;
    });
    expect(paths).toEqual(["", "S2", "", "-1", "-1.S3"]);
    const stays = new Lines("rules=dakon S1");
    for (const path of ["on", "1", "s2.s99"]) stays.follow(path);
    expect(stays.here).toBe(stays.start);
  });

  test("a hidden choice is left out", () => {
    expect(new Lines("S4").here).toBe(new Lines("").here);
  });
});

describe("a draft", () => {
  test("gives North's store the rest, and keeps what does not add up", () => {
    const draft = new Draft(viewOf("holes=2"));
    draft.put("S1", 5);
    expect(draft.excess).toBe(3);
    expect(() => draft.record).toThrow(/11/);
    draft.toggleBurnt("N1");
    draft.toggleBurnt("N2");
    draft.toggleBurnt("N2");
    draft.put("S2", 0);
    expect(draft.record).toMatch(/from=5,0\/0\/x,2\/1\/SN$/);
    draft.put("N", 0);
    expect(draft.copy().record).toMatch(/from=5,0\/1\/x,2\/0\/SN$/);
  });

  test("fills and empties a board of another size", () => {
    const draft = new Draft(viewOf(""));
    draft.base = viewOf("holes=3 seeds=4");
    draft.fill(4);
    expect(draft.record).toMatch(/from=4,4,4\/0\/4,4,4\/0\/SN$/);
    draft.fill(0);
    expect(draft.setup.stores).toEqual([12, 12]);
  });
});
