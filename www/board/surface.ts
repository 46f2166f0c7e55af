import type { Side } from "#wasm";
import { backdrop, type Palette } from "./backdrop.ts";
import { discard, type Pen, sheet } from "./canvas.ts";
import type { Layout } from "./layout.ts";

const MOST_PIXELS = 9e6;
/** How long the bake may hold the main thread at a time, in milliseconds. */
const SLICE = 12;

/** The canvas on the page, and the baked picture that lies under every frame. */
export class Surface {
  readonly pen = sheet(1, 1);
  /** Canvas pixels to a CSS pixel. */
  ratio = 1;
  colours: Record<Side, string> = { S: "", N: "" };
  background: Pen | undefined;
  private key = "";
  private timer: ReturnType<typeof setTimeout> | undefined;
  private bake: Generator<boolean | undefined, void> | undefined;

  constructor(
    private readonly host: HTMLElement,
    private readonly changed: () => void,
  ) {
    this.pen.canvas.setAttribute("aria-hidden", "true");
    this.pen.canvas.className = "board-canvas";
    host.append(this.pen.canvas);
  }

  /** Starts a new bake if the layout, the pixel ratio or the colours have changed, and says so. */
  fit(layout: Layout): boolean {
    const style = getComputedStyle(this.host);
    const [S = "", N = "", mat = ""] = ["south", "north", "mat"].map((name) =>
      style.getPropertyValue(`--congkak-${name}`).trim(),
    );
    const palette: Palette = { S: S || "#f0b24a", N: N || "#5cc8c0", mat: mat || "#27463f" };
    const ratio = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (layout.width * layout.height)));
    const key = JSON.stringify([layout, ratio, palette]);
    if (key === this.key) return false;
    this.forget();
    this.key = key;
    this.ratio = ratio;
    this.colours = palette;
    const { canvas } = this.pen;
    canvas.width = Math.max(1, Math.round(layout.width * ratio));
    canvas.height = Math.max(1, Math.round(layout.height * ratio));
    canvas.dataset.look = "flat";
    this.background = sheet(canvas.width, canvas.height);
    this.bake = backdrop(this.background, layout, ratio, palette);
    this.bake.next();
    this.timer = setTimeout(() => this.work(), 30);
    return true;
  }

  /** Drops the picture, so that the next `fit` bakes it again. */
  forget() {
    clearTimeout(this.timer);
    this.bake?.return();
    discard(this.background);
    this.background = this.bake = undefined;
    this.key = "";
  }

  private work() {
    const until = performance.now() + SLICE;
    while (this.bake && performance.now() < until) {
      const { done, value: visible } = this.bake.next();
      if (done) {
        this.bake = undefined;
        this.pen.canvas.dataset.look = "carved";
      }
      if (done || visible) this.changed();
    }
    if (this.bake) this.timer = setTimeout(() => this.work());
  }
}
