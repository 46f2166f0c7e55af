import { hash, type Point, TAU } from "./maths.ts";

/** A seed's resting place, from the middle of its bowl, in board units. */
export interface Rest extends Point {
  z: number;
}

const THROWS = 44;
const NUDGES = 48;
/** A bowl's depth in seed radii: shallow enough that one layer fills before the next, and can be counted. */
const DEPTH = 1.25;

/** Tables, because a seed is settled inside a frame. */
const DIRECTIONS = 256;
const COS = Float32Array.from({ length: DIRECTIONS }, (_, i) => Math.cos((TAU * i) / DIRECTIONS));
const FAR = COS.map((_, i) => ((i + 0.5) / DIRECTIONS) ** 0.75);

/** Seeds are smaller where a hole starts with more of them. */
export const seedRadius = (perHole: number) => Math.min(0.135, 0.119 * (7 / Math.max(1, perHole)) ** 0.4);

/**
 * Finds a low spot for one more seed on a pile. The seeds already there never move, so a pile cannot
 * jump, and only spots inside the rim are tried, so it cannot spill.
 */
export function settle(
  pile: readonly Rest[],
  bowl: { rx: number; ry: number },
  radius: number,
  luck: number,
): Rest {
  const rx = bowl.rx - radius * 1.08;
  const ry = bowl.ry - radius * 1.08;
  // From above, seeds on a slope seem to overlap a little.
  const touching = (1.88 * radius) ** 2;
  const best: Rest = { x: 0, y: 0, z: Infinity };
  let step = radius;
  for (let i = 0; i < (pile.length ? THROWS + NUDGES : 1); i++) {
    const chance = hash(luck, i) * DIRECTIONS;
    const dx = COS[chance | 0] as number;
    const dy = COS[((chance | 0) + DIRECTIONS / 4) % DIRECTIONS] as number;
    // A first seed stops short of the very middle, which leaves the next ones a cluster to make.
    const far = pile.length ? (FAR[((chance * DIRECTIONS) | 0) % DIRECTIONS] as number) : (0.8 * radius) / rx;
    const x = i < THROWS ? dx * far * rx : best.x + dx * step;
    const y = i < THROWS ? dy * far * ry : best.y + dy * step;
    if (i >= THROWS) step *= 0.94;
    const out = (x * x) / (rx * rx) + (y * y) / (ry * ry);
    let z = out > 1 ? Infinity : DEPTH * radius * out;
    for (let j = pile.length - 1; j >= 0 && z < best.z; j--) {
      const below = pile[j] as Rest;
      const overlap = touching - (below.x - x) * (below.x - x) - (below.y - y) * (below.y - y);
      if (overlap > 0) z = Math.max(z, below.z + Math.sqrt(overlap));
    }
    if (z >= best.z) continue;
    best.x = x;
    best.y = y;
    best.z = z;
  }
  return best;
}
