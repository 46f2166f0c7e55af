import type { Place, Side } from "#wasm";
import { discard, fill, glow, oval, type Pen, stroke } from "./canvas.ts";
import { drawEmbers } from "./embers.ts";
import { drawHand, HAND_REACH, HAND_SPAN, WRIST } from "./hand.ts";
import { type Bowl, bowlOf, type Layout, type Pose, rimPose, toScreen } from "./layout.ts";
import { between, clamp, hash, mix, type Point, smooth, TAU } from "./maths.ts";
import { other, SIDES } from "./places.ts";
import { Retoucher } from "./retouch.ts";
import { type Flight, type Holder, handOf, isHand, ownerOf, type Scene, type Seed } from "./scene.ts";
import { Sprites } from "./sprites.ts";
import type { Surface } from "./surface.ts";
import type { Caption, Counters } from "./types.ts";

const ROLL = 420;
const FADE = 220;
const FLOURISH = 650;
/** The least distance between two hands, in places. */
const APART = 1.9;

interface Flourish {
  kind: Caption;
  place: Place;
  side: Side;
  at: number;
}

const stamp = (pen: Pen, { canvas }: Pen, reach: number) =>
  pen.drawImage(canvas, -reach, -reach, 2 * reach, 2 * reach);

const widened = (bowl: Bowl, by: number): Bowl => ({ ...bowl, rx: bowl.rx + by, ry: bowl.ry + by });

/** Draws frames: sprites over the baked board. */
export class Painter {
  /** Where each visible hand's count belongs, in CSS pixels, as of the latest frame. */
  readonly wrists: Record<Side, Point | undefined> = { S: undefined, N: undefined };
  readonly retoucher = new Retoucher();
  private readonly sprites: Sprites;
  /** Drawn when first needed, which keeps them out of the start and of every resize. */
  private readonly stamps: Partial<Record<Side | "embers", Pen>> = {};
  private readonly seenAt = { S: -Infinity, N: -Infinity };
  private readonly poses: Record<Side, Pose>;
  private readonly bowls: Map<Holder, Bowl>;
  private flourishes: Flourish[] = [];
  private readonly unit: number;
  private readonly pen: Pen;
  private now = 0;
  private lively = false;

  constructor(
    private readonly surface: Surface,
    private readonly layout: Layout,
    private readonly scene: Scene,
    counters: Counters,
  ) {
    this.pen = surface.pen;
    this.unit = layout.pitch * surface.ratio;
    this.sprites = new Sprites(counters, scene.radius * this.unit);
    this.bowls = new Map(layout.places.map((place) => [place, bowlOf(layout, place)]));
    this.poses = { S: rimPose(layout, 0), N: rimPose(layout, 0) };
  }

  destroy() {
    for (const pen of [this.sprites.pen, ...Object.values(this.stamps)]) discard(pen);
  }

  flourish(kind: Caption, place: Place, side: Side, at: number) {
    this.flourishes.push({ kind, place, side, at });
  }

  /** Draws the scene; when `calm`, nothing flies. True if something is still rolling or fading. */
  paint(now: number, calm: boolean): boolean {
    const { pen, scene, surface } = this;
    this.now = now;
    this.lively = false;
    for (const place of scene.burnt)
      this.about(place, widened(bowlOf(this.layout, place), 0.04), 1, 0, () => {
        this.stamps.embers ??= drawEmbers(this.unit);
        stamp(pen, this.stamps.embers, 0.5);
      });
    for (const side of SIDES) this.poses[side] = this.pose(side, calm);
    if (calm) this.ringBeat();
    for (const place of scene.places) this.pile(place, calm);
    this.flourishes = this.flourishes.filter(({ at }) => now - at < FLOURISH);
    for (const flourish of this.flourishes) this.ripple(flourish);
    for (const side of SIDES) this.hand(side, calm);
    for (const side of SIDES) this.pile(handOf(side), calm);
    if (!calm) for (const flight of scene.flights) this.fly(flight);
    this.retoucher.paint(pen, surface.background);
    return this.lively;
  }

  private pose(side: Side, calm: boolean, progress = this.scene.progress): Pose {
    const { scene, layout } = this;
    const stop = (of: Side) => {
      const { from, to } = scene.hands[of];
      return calm ? to : mix(from, to, mix(progress, smooth(progress), 0.6));
    };
    // Two hands that meet draw apart along the rim; of two at one place, South leads.
    const lap = scene.places.length;
    const lead = ((stop("S") - stop("N") + 2.5 * lap) % lap) - lap / 2;
    const gap = Math.abs(lead) < APART ? APART * clamp(2 * lead + 1, -1, 1) : lead;
    const aside = (gap - lead) * (side === "S" ? 0.5 : -0.5) * this.presence(other(side), calm);
    const pose = rimPose(layout, stop(side) + aside);
    const scoop = scene.beat?.events.find((event) => event.side === side);
    if (calm || scoop?.type !== "lift") return pose;
    const dip = Math.sin(Math.PI * scene.progress) ** 2;
    const angle = pose.angle - 0.3 * dip * layout.southEnd;
    return { ...between(pose, bowlOf(layout, scoop.hole), 0.12 * dip), angle };
  }

  /** 1 while a hand has seeds, then fading to 0. */
  private presence(side: Side, calm: boolean): number {
    if (this.isActive(side)) return 1;
    return calm ? 0 : clamp(1 - (this.now - this.seenAt[side]) / FADE);
  }

  private isActive(side: Side): boolean {
    const hand = handOf(side);
    return this.scene.pile(hand).length > 0 || this.scene.flights.some(({ from }) => from === hand);
  }

  private hand(side: Side, calm: boolean) {
    const active = this.isActive(side);
    if (active) this.seenAt[side] = this.now;
    const alpha = this.presence(side, calm);
    const pose = this.poses[side];
    const wrist = { x: pose.x - Math.cos(pose.angle) * WRIST, y: pose.y - Math.sin(pose.angle) * WRIST };
    this.wrists[side] = active ? toScreen(this.layout, wrist) : undefined;
    if (alpha <= 0) return;
    this.lively ||= !active;
    const [cos, sin] = [Math.abs(Math.cos(pose.angle)), Math.abs(Math.sin(pose.angle))];
    const [rx, ry] = [HAND_REACH * cos + HAND_SPAN * sin, HAND_REACH * sin + HAND_SPAN * cos];
    this.about(side, { ...pose, rx, ry }, alpha, pose.angle, (pen) => {
      pen.rotate(pose.angle);
      // The thumb stays on the outside, whichever way the sowing runs.
      pen.scale(1, -this.layout.southEnd);
      this.stamps[side] ??= drawHand(side, this.surface.colours[side], this.unit);
      stamp(pen, this.stamps[side], HAND_REACH);
    });
  }

  private centre(holder: Holder): Point {
    return this.bowls.get(holder) ?? this.poses[holder === "handS" ? "S" : "N"];
  }

  private pile(holder: Holder, calm: boolean) {
    const centre = this.centre(holder);
    for (const seed of this.scene.pile(holder)) {
      if (seed.flight) continue;
      const t = calm ? 1 : (this.now - seed.landedAt) / ROLL;
      this.lively ||= t < 1;
      const roll = t < 1 ? (1 - t) ** 2 * Math.cos(t * 7) : 0;
      this.seed(seed, this.rolled(centre, seed, roll), seed.z);
    }
    for (const { seed, from, rest, leaves } of this.scene.flights) {
      if (from !== holder || !seed.flight || (!calm && this.scene.progress >= leaves)) continue;
      this.seed(seed, { x: centre.x + rest.x, y: centre.y + rest.y }, rest.z);
    }
  }

  /** A seed strikes its bowl nearer the middle than it will rest (`roll` 1), and rolls from there (0). */
  private rolled(centre: Point, { x, y, id }: Seed, roll: number): Point {
    if (!roll) return { x: centre.x + x, y: centre.y + y };
    const angle = TAU * hash(id, 3);
    const struck = { x: x * 0.6 + Math.cos(angle) * 0.12, y: y * 0.6 + Math.sin(angle) * 0.12 };
    return { x: centre.x + mix(x, struck.x, roll), y: centre.y + mix(y, struck.y, roll) };
  }

  private fly({ seed, from, rest, via, to, leaves, lands }: Flight) {
    if (!seed.flight || this.scene.progress < leaves) return;
    let t = (this.scene.progress - leaves) / (lands - leaves);
    // A seed flies from where the hand was as it let go, which takes it between the counts.
    const source = isHand(from) ? this.pose(ownerOf(from), false, leaves) : this.centre(from);
    let start = { x: source.x + rest.x, y: source.y + rest.y };
    let end = this.rolled(this.centre(to), seed, isHand(to) ? 0 : 1);
    if (via) {
      // It lies a moment in the burnt hole before it is taken away.
      if (t < 0.5) end = this.centre(via);
      else start = this.centre(via);
      t = clamp(t < 0.5 ? t / 0.35 : (t - 0.55) / 0.45);
    }
    const height = 4 * t * (1 - t) * Math.min(1.6, 0.6 * Math.hypot(end.x - start.x, end.y - start.y));
    this.seed(seed, between(start, end, mix(t, smooth(t), 0.5)), mix(rest.z, seed.z, t), height);
  }

  private seed({ id }: Seed, at: Point, z: number, height = 0) {
    const { pen, sprites, surface } = this;
    const point = toScreen(this.layout, at);
    const x = point.x * surface.ratio;
    const y = point.y * surface.ratio - height * 0.22 * this.unit;
    const r = sprites.reach * (0.97 + 0.14 * Math.min(z, 1) + 0.35 * height);
    this.retoucher.figures.set(id, {
      x,
      y,
      rx: r,
      ry: r,
      look: r,
      draw: () => sprites.draw(pen, id, x, y, r),
    });
  }

  /** Adds a figure that `draw` makes in board units, about the middle of an area and within it. */
  private about(key: unknown, area: Bowl, alpha: number, look: number, draw: (pen: Pen) => void) {
    const { pen, layout, unit } = this;
    const { ratio } = this.surface;
    const [a, b, c, d] = layout.matrix;
    const point = toScreen(layout, area);
    const [x, y] = [point.x * ratio, point.y * ratio];
    this.retoucher.figures.set(key, {
      x,
      y,
      rx: unit * (layout.upright ? area.ry : area.rx),
      ry: unit * (layout.upright ? area.rx : area.ry),
      look: look + alpha,
      draw() {
        pen.setTransform(a * ratio, b * ratio, c * ratio, d * ratio, x, y);
        pen.globalAlpha = alpha;
        draw(pen);
        pen.globalAlpha = 1;
        pen.resetTransform();
      },
    });
  }

  /** With no flight to follow, a ring in the sower's colour shows where the beat happens. */
  private ringBeat() {
    for (const event of this.scene.beat?.events ?? []) {
      const place = "place" in event ? event.place : "hole" in event ? event.hole : undefined;
      if (!place) continue;
      const bowl = bowlOf(this.layout, place);
      this.about(event, widened(bowl, 0.05), 1, 0, (pen) =>
        stroke(pen, oval(0, 0, bowl.rx, bowl.ry), this.surface.colours[event.side], 0.09),
      );
    }
  }

  private ripple(flourish: Flourish) {
    const { kind, place, side, at } = flourish;
    const t = clamp((this.now - at) / FLOURISH);
    const out = 1 - (1 - t) ** 3;
    const bowl = bowlOf(this.layout, place);
    const colour = this.surface.colours[side];
    const ring = (by: number) => oval(0, 0, bowl.rx + by, bowl.ry + by);
    this.lively = true;
    this.about(flourish, widened(bowl, kind === "relay" ? 0.1 : 0.6), 1 - t * t, 0, (pen) => {
      if (kind === "home") {
        pen.globalCompositeOperation = "lighter";
        fill(pen, ring(0), glow(pen, 0, 0, bowl.ry, "#ffa03070", "#ffa03000"));
        pen.globalCompositeOperation = "source-over";
        for (const by of [0.12, 0.3]) stroke(pen, ring(by * out), colour, 0.06);
      } else if (kind === "relay") {
        pen.setLineDash([0.5, 0.45]);
        pen.rotate(-3 * out * this.layout.southEnd);
        stroke(pen, ring(0.04), colour, 0.07);
        pen.setLineDash([]);
      } else if (kind === "stop") {
        stroke(pen, ring(-0.25 * out), "#e9ddd0", 0.05);
      } else if (kind === "capture") {
        const ray = new Path2D(`M${0.4 + 0.5 * out} 0h${0.3 * (1 - t)}`);
        for (let i = 0; i < 12; i++) {
          pen.rotate(TAU / 12);
          stroke(pen, ray, i % 2 ? colour : "#fff3d0", 0.06);
        }
      } else {
        fill(pen, ring(0.2), glow(pen, 0, 0, 0.35 + 0.3 * out, "#ffe08a", "#ff7a1ecc", "#c0200000"));
      }
    });
  }
}
