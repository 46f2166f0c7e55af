import type { Side } from "#wasm";
import { fill, glow, type Pen, sheet, stroke } from "./canvas.ts";

/** Half the width of a hand's sprite, in board units. */
export const HAND_REACH = 1.05;
/** How far behind the middle of the palm the wrist is, where the count is worn. */
export const WRIST = 0.58;

/** Palms up, with the fingers towards +x, in hundredths of a board unit. */
const OUTLINES: Record<Side, string> = {
  // Cupped and round, the fingers together.
  S: "M-62-20Q-46-20-36-34Q-22-52 2-60Q22-68 26-58Q27-50 10-41Q34-42 54-34Q68-27 60-18Q78-14 76-5Q75 1 68 2Q76 8 71 15Q67 20 57 20Q60 30 48 35Q20 48-10 43Q-32 38-42 26Q-48 20-62 20Z",
  // A dancer's, drawn to a point.
  N: "M-62-18Q-46-18-36-32Q-24-48-6-54Q8-60 18-70Q27-72 25-62Q22-50 10-41Q36-40 62-25Q72-18 64-15Q80-11 85-4Q87 2 74 3Q79 8 72 12Q64 17 54 20Q58 25 48 30Q18 47-10 42Q-32 37-42 24Q-48 18-62 18Z",
};
const CREASES = "M62-16Q44-23 28-22M70 2L34 0M54 20Q42 22 28 20M10-41Q-4-36-12-24";
/** A round bangle and a diamond one, as the sides' emblems are. */
const CUFFS: Record<Side, string> = {
  S: "M-84 0a26 26 0 1 0 52 0a26 26 0 1 0-52 0",
  N: "M-91 0l33-33 33 33-33 33Z",
};

export function drawHand(side: Side, colour: string, unit: number): Pen {
  const pen = sheet(2 * HAND_REACH * unit, 2 * HAND_REACH * unit);
  pen.setTransform(unit / 100, 0, 0, unit / 100, pen.canvas.width / 2, pen.canvas.height / 2);
  const [outline, cuff] = [new Path2D(OUTLINES[side]), new Path2D(CUFFS[side])];
  const raised = (path: Path2D, shading: CanvasGradient) => {
    pen.shadowColor = "#000";
    pen.shadowBlur = unit * 0.12;
    fill(pen, path, colour);
    pen.shadowColor = "#0000";
    fill(pen, path, shading);
    pen.save();
    pen.clip(path);
    for (const width of [16, 10, 5]) stroke(pen, path, "#200c001c", width);
    pen.restore();
    stroke(pen, path, "#200c00b0", 1.6);
  };
  raised(outline, glow(pen, 0, 0, 84, "#200c00a0", "#200c0070", "#200c0010", "#ffffff38", "#ffffff10"));
  stroke(pen, new Path2D(CREASES), "#200c0080", 2);
  raised(cuff, glow(pen, -58, 0, 30, "#ffffff90", "#ffffff00"));
  return pen;
}
