import type { Side } from "#wasm";
import { fill, oval, type Pen, sheet, stroke } from "./canvas.ts";

/** Half the width of a hand's sprite, in board units. */
export const HAND_REACH = 1.5;
/** How far the hand and its shadow reach to either side. */
export const HAND_SPAN = 0.86;
/** How far behind the middle of the palm the count is worn, on the sleeve. */
export const WRIST = 0.88;

/** Palms up, the fingers towards +x and the thumb towards -y, in hundredths of a board unit. */
const PALM = "M-62-3L-34-5L-16-17L16-17L18 0L12 18L-14 16L-34 5L-62 3Z";
const CREASES = "M4-31Q-4-6-34-4M22-24Q8-6 6 20";

interface Look {
  /** Hue, saturation and lightness. */
  skin: [number, number, number];
  /** From the thumb to the little finger: the root, the middle joint and the tip. */
  fingers: [x0: number, y0: number, x1: number, y1: number, x2: number, y2: number][];
  sleeve: string;
  trim: string;
}

/** South cups her fingers and has a scalloped cuff; North spreads hers and has a pointed one. */
const LOOKS: Record<Side, Look> = {
  S: {
    skin: [28, 64, 74],
    fingers: [
      [-20, -18, 2, -46, 25, -54],
      [16, -24, 54, -29, 80, -25],
      [18, -7, 60, -9, 90, -6],
      [16, 9, 56, 11, 83, 12],
      [10, 25, 42, 30, 64, 30],
    ],
    sleeve: `M-142-36Q-100-40-60-32${"a8 8 0 0 1 0 16".repeat(4)}Q-100 40-142 36Z`,
    trim: "M-63-31V31",
  },
  N: {
    skin: [26, 54, 69],
    fingers: [
      [-20, -18, -2, -45, 13, -63],
      [16, -23, 53, -34, 79, -42],
      [18, -7, 60, -12, 92, -15],
      [16, 9, 57, 10, 87, 11],
      [10, 24, 42, 30, 67, 35],
    ],
    sleeve: `M-142-40L-62-30${"l14 10-14 10".repeat(3)}L-142 40Z`,
    trim: `M-69-30${"l14 10-14 10".repeat(3)}`,
  },
};

export function drawHand(side: Side, colour: string, unit: number): Pen {
  const { skin, fingers, sleeve, trim } = LOOKS[side];
  const [hue, saturation, lightness] = skin;
  const pen = sheet(2 * HAND_REACH * unit, 2 * HAND_REACH * unit);
  pen.setTransform(unit / 100, 0, 0, unit / 100, pen.canvas.width / 2, pen.canvas.height / 2);
  const [palm, cloth] = [new Path2D(PALM), new Path2D(sleeve)];
  const flesh = (tone: string, inset: number) => {
    fill(pen, palm, tone);
    stroke(pen, palm, tone, 36 - 1.6 * inset);
    fingers.forEach(([x0, y0, x1, y1, x2, y2], i) => {
      const width = (i ? 20 - i / 2 : 24) - inset;
      stroke(pen, new Path2D(`M${x0} ${y0}L${x1} ${y1}`), tone, width);
      stroke(pen, new Path2D(`M${x1} ${y1}L${x2} ${y2}`), tone, width - 1.5);
    });
  };
  // Ever narrower and lighter layers give it a shadow, then round it.
  for (const inset of [-20, -14, -8]) flesh("#0c040020", inset);
  flesh("#3a1a0c", -2);
  for (let inset = 0; inset < 14; inset += 2)
    flesh(`hsl(${hue},${saturation}%,${lightness - 22 * (1 - inset / 12) ** 2}%)`, inset);
  for (const radius of [26, 21, 16, 11]) fill(pen, oval(0, 2, radius), "#7a2c100c");
  stroke(pen, new Path2D(CREASES), "#7a2c1050", 1.6);
  for (const [, , x, y] of fingers.slice(1)) stroke(pen, new Path2D(`M${x} ${y - 4}v8`), "#7a2c1060", 1.4);

  for (const width of [14, 7]) stroke(pen, cloth, "#0c040038", width);
  fill(pen, cloth, colour);
  const folds = pen.createLinearGradient(0, -40, 0, 40);
  for (const [i, tone] of ["#0007", "#fff3", "#0001", "#fff2", "#0008"].entries())
    folds.addColorStop(i / 4, tone);
  fill(pen, cloth, folds);
  stroke(pen, new Path2D(trim), "#fff6e0", 3);
  // The sleeve fades away, so that the hand is not cut off.
  const fade = pen.createLinearGradient(-140, 0, -104, 0);
  fade.addColorStop(0, "#000");
  fade.addColorStop(1, "#0000");
  pen.globalCompositeOperation = "destination-out";
  fill(pen, new Path2D("M-150-60h46V60h-46"), fade);
  return pen;
}
