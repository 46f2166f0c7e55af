import type { Side } from "#wasm";
import { bowlOf, type Layout, type Pose, rimPose, toScreen } from "../model/layout.ts";
import { between, clamp, mix, type Point, smooth, TAU } from "../model/maths.ts";
import { type Holder, handOf, type Scene } from "../model/scene.ts";
import { boxAround, type Figure } from "./dirty-regions.ts";
import { WRIST } from "./hand.ts";
import { sleeve } from "./sleeve.ts";
import type { Surface } from "./surface.ts";

const FADE = 220;
const QUARTER = TAU / 4;
/** The least distance between two hands, in places. */
const APART = 1.9;

/** One side's hand on its way round the rim. */
export class Arm {
  readonly holder: Holder;
  pose: Pose;
  /** 1 while it has seeds, then fading to 0. */
  opacity = 0;
  /** Where its count belongs, while it has seeds. */
  wrist: Point | undefined;
  readonly #stops = {};
  #active = false;
  #seenAt = -Infinity;

  constructor(
    readonly side: Side,
    private readonly scene: Scene,
    private readonly layout: Layout,
    private readonly surface: Surface,
  ) {
    this.holder = handOf(side);
    this.pose = rimPose(layout, 0);
  }

  get fading() {
    return !this.#active && this.opacity > 0;
  }

  /** Appears with its seeds, and fades without them. */
  fade(now: number, reducedMotion: boolean) {
    const { scene, holder } = this;
    this.#active = scene.holds(this.side) || scene.flights.some(({ from }) => from === holder);
    if (this.#active) this.#seenAt = now;
    this.opacity = reducedMotion ? +this.#active : clamp(1 - (now - this.#seenAt) / FADE);
  }

  move(other: Arm, reducedMotion: boolean) {
    this.pose = this.poseAt(this.scene.progress, other, reducedMotion);
    const { x, y, angle } = this.pose;
    this.wrist = this.#active
      ? { x: x - Math.cos(angle) * WRIST, y: y - Math.sin(angle) * WRIST }
      : undefined;
  }

  /** Where it is at a moment of the current beat. */
  poseAt(progress: number, other: Arm, reducedMotion: boolean): Pose {
    const { scene, layout, side } = this;
    const { S, N } = scene.hands;
    const way = reducedMotion ? 1 : mix(progress, smooth(progress), 0.6);
    const south = mix(S.from, S.to, way);
    const north = mix(N.from, N.to, way);
    // Two hands that meet draw apart along the rim; of two at one place, South leads.
    const lap = scene.places.length;
    const lead = ((south - north + 2.5 * lap) % lap) - lap / 2;
    const gap = Math.abs(lead) < APART ? APART * clamp(2 * lead + 1, -1, 1) : lead;
    const aside = ((gap - lead) / 2) * other.opacity;
    const pose = rimPose(layout, side === "S" ? south + aside : north - aside, this.#stops);
    const scoop = scene.beat?.events.find((event) => event.side === side);
    if (reducedMotion || scoop?.type !== "lift") return pose;
    const dip = Math.sin(Math.PI * progress) ** 2;
    const { x, y } = between(pose, bowlOf(layout, scoop.hole), 0.12 * dip);
    return { x, y, angle: pose.angle - 0.3 * dip * layout.nearEnd };
  }

  /** Puts the hand on top of the figures, and its sleeve beneath them, where it hides no hand or seed. */
  addTo(figures: Figure[]) {
    const { layout, pose, opacity } = this;
    const { ratio } = this.surface;
    const quarters = Math.round(pose.angle / QUARTER);
    const { canvas, cloth, axes, rx, ry } = this.surface.hand(layout, this.side, quarters & 3);
    const m = layout.matrix;
    const turn = (pose.angle - quarters * QUARTER) * Math.sign(m[0] * m[3] - m[1] * m[2]);
    const cos = Math.cos(turn);
    const sin = Math.abs(turn) < 1e-6 ? 0 : Math.sin(turn);
    const point = toScreen(layout, pose);
    // Along a row it is copied unturned to whole pixels, which is several times quicker to paint.
    const x = Math.round(point.x * ratio);
    const y = Math.round(point.y * ratio);
    if (cloth) {
      const [a, b, c, d] = axes;
      const wrist = [cos * a - sin * b, sin * a + cos * b, cos * c - sin * d, sin * c + cos * d, x, y];
      const near = this.side === layout.nearest ? 1 : -1;
      // The fingers point towards her own store only while the hand is on her own row.
      const homeward = Math.cos(pose.angle) * layout.nearEnd * near;
      const bend = Math.abs(homeward) > 0.01 ? homeward : 0;
      // Where it passes the other store they point at her, and a solid sleeve would come from the wrong edge.
      const solid = clamp(1 + 1.5 * Math.min(bend, 0) - 1.5 * Math.max(Math.sin(pose.angle) * near - 0.3, 0));
      figures.unshift(sleeve(cloth.canvas, wrist, bend, solid, opacity, this.surface.pen.canvas));
    }
    figures.push({
      box: boxAround(x, y, rx * cos + ry * Math.abs(sin), ry * cos + rx * Math.abs(sin)),
      draw(pen) {
        if (!sin && opacity === 1) return pen.drawImage(canvas, x - rx, y - ry);
        pen.save();
        pen.setTransform(cos, sin, -sin, cos, x, y);
        pen.globalAlpha = opacity;
        pen.drawImage(canvas, -rx, -ry);
        pen.restore();
      },
    });
  }
}
