import { hash, type Point, TAU } from "./maths.ts";

/** A seed's resting place, from the middle of its bowl, in board units. */
export interface Rest extends Point {
  z: number;
}

const THROWS = 20;
const NUDGES = 28;
const DEPTH = 0.3;

/** Seeds are smaller where a hole starts with more of them. */
export const seedRadius = (perHole: number) => Math.min(0.135, 0.122 * (7 / Math.max(1, perHole)) ** 0.4);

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
  const [rx, ry] = [bowl.rx - radius * 1.2, bowl.ry - radius * 1.2];
  const touching = 4 * radius * radius;
  let best: Rest = { x: 0, y: 0, z: Infinity };
  const attempt = (x: number, y: number) => {
    const out = (x / rx) ** 2 + (y / ry) ** 2;
    if (out > 1) return;
    let z = DEPTH * out;
    for (let i = pile.length - 1; i >= 0 && z < best.z; i--) {
      const below = pile[i] as Rest;
      const overlap = touching - (below.x - x) ** 2 - (below.y - y) ** 2;
      if (overlap > 0) z = Math.max(z, below.z + Math.sqrt(overlap));
    }
    if (z < best.z) best = { x, y, z };
  };
  // A first seed stops short of the very middle, which leaves the next ones a cluster to make.
  const [throws, nudges] = pile.length ? [THROWS, NUDGES] : [1, 0];
  for (let i = 0; i < throws + nudges; i++) {
    const angle = TAU * hash(luck, i);
    const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
    const far = pile.length ? Math.sqrt(hash(luck, -1 - i)) : (0.4 * radius) / rx;
    const step = radius * 0.9 ** (i - throws);
    if (i < throws) attempt(dx * far * rx, dy * far * ry);
    else attempt(best.x + dx * step, best.y + dy * step);
  }
  return best;
}
