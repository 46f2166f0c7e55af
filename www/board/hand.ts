import type { Side } from "#wasm";
import { fill, glow, oval, type Pen, sheet, stroke } from "./canvas.ts";

/** Half the width of a hand's sprite, in board units. */
export const HAND_REACH = 0.95;
/** How far behind the middle of the palm the wrist is, where the count is worn. */
export const WRIST = 0.58;

/** Palms up, with the fingers towards +x, in hundredths of a board unit: South's is round, North's pointed. */
const OUTLINES: Record<Side, string> = {
  S: "M-62-20Q-46-20-36-34Q-22-52 2-60Q22-68 26-58Q27-50 10-41Q34-42 54-34Q68-27 60-18Q78-14 76-5Q75 1 68 2Q76 8 71 15Q67 20 57 20Q60 30 48 35Q20 48-10 43Q-32 38-42 26Q-48 20-62 20Z",
  N: "M-62-19L-44-21L-14-54L30-64L12-42L42-38L68-22L58-16L82-5L66 3L76 13L54 21L58 30L28 43L-12 45L-44 21L-62 19Z",
};
const CREASES = "M60-18Q44-23 28-22M67 2L34 0M56 20Q42 22 28 20M10-41Q-4-36-12-24";

export function drawHand(side: Side, colour: string, unit: number): Pen {
  const pen = sheet(2 * HAND_REACH * unit, 2 * HAND_REACH * unit);
  pen.setTransform(unit / 100, 0, 0, unit / 100, pen.canvas.width / 2, pen.canvas.height / 2);
  const outline = new Path2D(OUTLINES[side]);
  pen.shadowColor = "#000c";
  pen.shadowBlur = unit * 0.13;
  fill(pen, outline, colour);
  pen.shadowColor = "#0000";
  pen.save();
  pen.clip(outline);
  fill(
    pen,
    oval(0, 0, 90),
    glow(pen, 0, 0, 84, "#200c0090", "#200c0060", "#200c0000", "#ffffff38", "#ffffff10"),
  );
  for (const width of [16, 10, 5]) stroke(pen, outline, "#200c001c", width);
  pen.restore();
  stroke(pen, new Path2D(CREASES), "#200c0080", 2);
  stroke(pen, outline, "#200c00b0", 1.6);
  return pen;
}
