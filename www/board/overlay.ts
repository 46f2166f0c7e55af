import type { Place, Side } from "#wasm";
import { bowlOnScreen, captionSpot, type Layout, tallyOf, toScreen } from "./layout.ts";
import { clamp, type Point } from "./maths.ts";
import { isHole, SIDES, sideOf } from "./places.ts";
import { handOf, type Scene } from "./scene.ts";
import type { BoardConfig, Caption, Offer } from "./types.ts";

interface Control {
  button: HTMLButtonElement;
  count: HTMLElement;
  /** The seeds that its text and name now give; undefined when they need writing again. */
  seeds?: number | null | undefined;
}

/** What is pointed out, besides the offer. */
export interface Pointers {
  /** Where a previewed handful ends. */
  landings: readonly (Place | undefined)[];
  /** Sowing by hand: whether it is under way, and where the next seed belongs. */
  byHand: boolean;
  next: Place | undefined;
}

function add<Tag extends "span" | "button" | "div">(
  parent: HTMLElement,
  tag: Tag,
  name: string,
  side?: Side,
) {
  const element = parent.appendChild(document.createElement(tag));
  element.className = `board-${name}`;
  if (side) element.dataset.side = side;
  if (tag === "span") element.setAttribute("aria-hidden", "true");
  return element;
}

function setPixels(element: HTMLElement, values: Record<string, number>) {
  for (const [name, value] of Object.entries(values)) element.style.setProperty(name, `${value}px`);
}

/** Tells an element's style which way leads from the keel to a point of the board, and returns it. */
function pointAway({ style }: HTMLElement, { matrix: [, , c, d] }: Layout, { y }: Point): Point {
  const out = { x: Math.sign(c * y), y: Math.sign(d * y) };
  style.setProperty("--out-x", `${out.x}`);
  style.setProperty("--out-y", `${out.y}`);
  return out;
}

/** The real buttons and text that lie over the painting. */
export class Overlay {
  readonly root: HTMLElement;
  readonly controls = new Map<Place, Control>();
  private readonly handfuls: Record<Side, HTMLElement>;
  private readonly captions: Record<Side, HTMLElement>;
  private readonly carried = { S: "", N: "" };
  private readonly fades: Partial<Record<Side, Animation>> = {};
  private layout: Layout | undefined;

  constructor(
    host: HTMLElement,
    private readonly config: BoardConfig,
  ) {
    const root = add(host, "div", "overlay");
    const pair = (name: string) => ({ S: add(root, "span", name, "S"), N: add(root, "span", name, "N") });
    this.root = root;
    this.handfuls = pair("handful");
    this.captions = pair("caption");
  }

  /** Makes a button for each place, unless the board has kept its size. */
  build(places: readonly Place[]) {
    if (places.length === this.controls.size) return;
    const hadFocus = this.focused;
    for (const { button } of this.controls.values()) button.remove();
    this.controls.clear();
    for (const place of places) {
      const kind = isHole(place) ? "hole" : "store";
      const button = add(this.root, "button", "place", sideOf(place));
      button.type = "button";
      button.dataset[kind] = place;
      button.setAttribute("part", kind);
      const count = add(button, "span", "count");
      count.setAttribute("part", "count");
      this.controls.set(place, { button, count });
    }
    if (hadFocus) this.focus(this.controls.has(hadFocus) ? hadFocus : "S1");
  }

  arrange(layout: Layout) {
    this.layout = layout;
    setPixels(this.root, { "--pitch": layout.pitch });
    for (const [place, { button, count }] of this.controls) {
      const { x, y, rx, ry } = bowlOnScreen(layout, place);
      const rim = layout.pitch * 0.03;
      const [left, top] = [x - rx - rim, y - ry - rim];
      setPixels(button, { left, top, width: 2 * (rx + rim), height: 2 * (ry + rim) });
      const tally = toScreen(layout, tallyOf(layout, place));
      setPixels(count, { left: tally.x - left, top: tally.y - top });
      pointAway(count, layout, tallyOf(layout, place));
    }
  }

  configure() {
    this.root.classList.toggle("board-uncounted", !this.config.counts);
    this.root.classList.toggle("board-facing", this.config.faceToFace);
    for (const control of this.controls.values()) control.seeds = undefined;
  }

  /** Brings counts and names up to date, touching only what has changed. */
  count(scene: Scene, wrists?: Record<Side, Point | undefined>) {
    for (const [place, control] of this.controls) {
      const seeds = scene.burnt.has(place) ? null : scene.count(place);
      if (seeds === control.seeds) continue;
      control.seeds = seeds;
      control.count.textContent = `${seeds ?? "×"}`;
      control.count.classList.toggle("board-turnable", /^8?[69]+8?$/.test(`${seeds}`));
      control.button.setAttribute("aria-label", this.config.label(place, seeds));
    }
    for (const side of SIDES) {
      const [handful, wrist, seeds] = [this.handfuls[side], wrists?.[side], scene.count(handOf(side))];
      const text = wrist && seeds ? `${seeds}` : "";
      if (this.carried[side] !== text) handful.textContent = this.carried[side] = text;
      if (wrist) this.put(handful, wrist, 12, 12);
    }
  }

  mark({ legal, chosen, marked }: Offer, { landings, byHand, next }: Pointers) {
    const open = new Set<Place | undefined>([...legal, next]);
    open.delete(undefined);
    // Tab stops only at what can be played, yet always finds the board.
    const entry = open.size ? undefined : (this.focused ?? "S1");
    this.root.classList.toggle("board-by-hand", byHand);
    for (const [place, { button }] of this.controls) {
      const flags = {
        legal: open.has(place) && place !== next,
        next: place === next,
        chosen: place === chosen,
        marked: !!marked?.includes(place),
        landing: landings.includes(place),
      };
      for (const [flag, on] of Object.entries(flags)) button.toggleAttribute(`data-${flag}`, on);
      button.setAttribute("aria-disabled", `${!open.has(place) && !byHand}`);
      button.tabIndex = open.has(place) || place === entry ? 0 : -1;
    }
  }

  /** Shows a few words beside a place for a moment, between the counts and the edge of the screen. */
  caption(side: Side, place: Place, kind: Caption) {
    const { layout } = this;
    if (!layout) return;
    const [caption, text] = [this.captions[side], this.config.captions[kind]];
    const spot = captionSpot(layout, place, kind === "relay");
    const at = toScreen(layout, spot);
    const out = pointAway(caption, layout, spot);
    const room = out.x ? (out.x > 0 ? layout.width - at.x : at.x) - 2 : layout.width;
    const longestWord = Math.max(...text.split(" ").map(({ length }) => length));
    setPixels(caption, { "max-width": room, "--fit": room / (0.62 * longestWord + 1.2) });
    caption.textContent = text;
    const halfWidth = text.length * Math.max(4, layout.pitch * 0.075) + 10;
    this.put(caption, at, out.x ? 0 : halfWidth, 24);
    const duration = kind === "relay" ? 700 : 1300;
    this.fades[side]?.cancel();
    const fade = caption.animate({ opacity: [0, 1, 1, 0], offset: [0, 0.06, 0.85, 1] }, duration);
    this.fades[side] = fade;
    fade.onfinish = () => {
      caption.textContent = "";
    };
  }

  clearCaptions() {
    for (const side of SIDES) this.captions[side].textContent = "";
  }

  /** A gentle no. */
  refuse(place: Place) {
    this.controls.get(place)?.button.animate({ backgroundColor: ["#e0483088", "#e0483000"] }, 500);
  }

  placeOf(target: EventTarget | null): Place | undefined {
    for (const [place, { button }] of this.controls) {
      if (target instanceof Node && button.contains(target)) return place;
    }
    return undefined;
  }

  get focused(): Place | undefined {
    return this.placeOf((this.root.getRootNode() as Document | ShadowRoot).activeElement);
  }

  focus(place: Place | undefined) {
    if (place) this.controls.get(place)?.button.focus({ preventScroll: true });
  }

  /** The candidate nearest to a place on screen; given a direction, the nearest that lies that way. */
  nearest(from: Place, candidates: Iterable<Place>, direction?: Point): Place | undefined {
    const { layout } = this;
    let best: Place | undefined;
    let least = Infinity;
    for (const place of candidates) {
      if (!layout) return place;
      const [here, there] = [bowlOnScreen(layout, from), bowlOnScreen(layout, place)];
      const [dx, dy] = [there.x - here.x, there.y - here.y];
      const distance = Math.hypot(dx, dy);
      const ahead = direction ? dx * direction.x + dy * direction.y : distance;
      // From a hole, only what is roughly straight ahead; from a store, either row.
      if (direction && ahead <= distance * (isHole(from) ? 0.7 : 0.1)) continue;
      if (distance < least - 0.01) [best, least] = [place, distance];
    }
    return best;
  }

  /** Centres an element on a point, kept clear of the board's edges. */
  private put(element: HTMLElement, { x, y }: Point, marginX: number, marginY: number) {
    const { width = 0, height = 0 } = this.layout ?? {};
    element.style.translate = `${Math.round(clamp(x, marginX, width - marginX))}px ${Math.round(clamp(y, marginY, height - marginY))}px`;
  }
}
