import type { GameEvent, Place, Snapshot } from "#wasm";
import { discard } from "./canvas.ts";
import { Input } from "./input.ts";
import { bowlOnScreen, type Layout, layOut } from "./layout.ts";
import { clamp } from "./maths.ts";
import { Overlay } from "./overlay.ts";
import { Painter } from "./paint.ts";
import { isHole } from "./places.ts";
import { Playback } from "./playback.ts";
import { type Flight, isHand, Scene } from "./scene.ts";
import { Sound } from "./sound.ts";
import { Surface } from "./surface.ts";
import type { Beat } from "./timeline.ts";
import type { BoardApi, BoardConfig, BoardListener, Caption, Offer } from "./types.ts";

/** A hidden tab gets no frames, so a timer of this many milliseconds keeps the events moving. */
const NO_FRAME = 250;

/** The carved board: it joins the scene and its playback to the canvas, the buttons and the sound. */
export class Board implements BoardApi {
  private readonly config: BoardConfig;
  private readonly scene = new Scene();
  private readonly sound = new Sound();
  private readonly life = new AbortController();
  private readonly calm = matchMedia("(prefers-reduced-motion: reduce)");
  private readonly resizing = new ResizeObserver(() => this.fit());
  private readonly surface: Surface;
  private readonly overlay: Overlay;
  private readonly input: Input;
  private readonly playback: Playback;
  private layout: Layout | undefined;
  private painter: Painter | undefined;
  private offered: Offer = { legal: [] };
  private markedByHand = false;
  private frame = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** When the playback was last given time. */
  private clock = 0;

  constructor(
    private readonly host: HTMLElement,
    config: BoardConfig,
    private readonly listener: BoardListener,
  ) {
    const { signal } = this.life;
    this.config = { ...config };
    this.surface = new Surface(host, () => {
      this.painter?.spoilAll();
      this.request();
    });
    this.overlay = new Overlay(host, this.config);
    this.playback = new Playback(this.scene, this.config, listener, {
      began: (beat) => this.began(beat),
      landed: (flights) => this.landed(flights),
      waiting: (next) => {
        if (next && this.input.keyed && this.overlay.focused) this.overlay.focus(next);
        this.mark();
        listener.waiting(next);
      },
      misplaced: (place) => {
        this.overlay.refuse(place);
        listener.misplaced(place);
      },
    });
    this.input = new Input(
      this.overlay,
      {
        byHand: () => this.playback.byHand,
        awaits: (place) => place === this.playback.next,
        press: (place) => this.press(place),
        pass: (place) => this.change(() => this.playback.release(place, true)),
        peeked: () => this.mark(),
        previews: (place) => !!this.landing(place),
      },
      signal,
    );
    // A gesture on the owner's own controls also allows sound, as does a key that the page took for a command.
    const wake = ({ isTrusted }: Event) => isTrusted && this.config.sound && this.sound.wake();
    for (const type of ["pointerup", "click", "keydown"])
      host.getRootNode().addEventListener(type, wake, { signal });
    addEventListener("keydown", (event) => event.defaultPrevented && wake(event), { signal });
    const restore = () => {
      this.surface.forget();
      this.fit();
    };
    this.surface.pen.canvas.addEventListener("contextrestored", restore, { signal });
    this.overlay.configure();
    this.resizing.observe(host);
    this.watchPixelRatio();
  }

  configure(config: Partial<BoardConfig>) {
    const { counters, sound } = this.config;
    this.change(() => {
      Object.assign(this.config, config);
      if (sound && !this.config.sound) this.sound.close();
      this.overlay.configure();
      this.fit(counters !== this.config.counters);
    });
  }

  show(snapshot: Snapshot) {
    this.change(() => {
      const { radius } = this.scene;
      if (this.playback.busy) this.overlay.clearCaptions();
      this.playback.finish(false);
      this.scene.show(snapshot);
      this.overlay.build(this.scene.places);
      this.fit(radius !== this.scene.radius);
    });
  }

  offer(offer: Offer) {
    this.offered = offer;
    this.mark();
  }

  play(events: readonly GameEvent[]): Promise<boolean> {
    return this.life.signal.aborted ? Promise.resolve(false) : this.change(() => this.playback.play(events));
  }

  get paused() {
    return this.playback.paused;
  }

  set paused(paused: boolean) {
    this.change(() => {
      this.playback.paused = paused;
    });
  }

  step() {
    this.change(() => this.playback.step());
  }

  skip() {
    this.overlay.clearCaptions();
    this.change(() => this.playback.finish(true));
  }

  focus() {
    const { overlay } = this;
    const from = overlay.focused ?? "S1";
    overlay.focus(this.playback.next ?? overlay.nearest(from, this.offered.legal) ?? from);
  }

  destroy() {
    this.life.abort();
    this.playback.finish(false);
    this.resizing.disconnect();
    cancelAnimationFrame(this.frame);
    clearTimeout(this.timer);
    this.sound.close();
    this.painter?.destroy();
    this.surface.forget();
    discard(this.surface.pen);
    this.surface.pen.canvas.remove();
    this.overlay.root.remove();
  }

  /** Makes a change, lets it take effect without any time passing, and asks for a frame. */
  private change<Result>(change: () => Result): Result {
    const idle = !this.playback.running;
    const result = change();
    if (idle) this.clock = performance.now();
    this.playback.advance(0);
    this.recount();
    this.mark();
    this.request();
    return result;
  }

  private fit(newSprites = false) {
    const { clientWidth, clientHeight } = this.host;
    const { holes, mirrored } = this.scene;
    if (!holes || !clientWidth || !clientHeight || this.life.signal.aborted) {
      // A hidden board can change its holes or counters, so it is painted afresh when it is shown.
      this.painter?.destroy();
      this.painter = undefined;
      return;
    }
    const layout = layOut(clientWidth, clientHeight, holes, mirrored);
    if (!this.surface.fit(layout) && this.painter && !newSprites) return;
    this.layout = layout;
    this.scene.shapeStores(layout.store);
    this.overlay.arrange(layout);
    this.painter?.destroy();
    this.painter = new Painter(this.surface, layout, this.scene, this.config.counters);
    // Resizing a canvas blanks it, and the next frame would come too late.
    this.draw(performance.now());
  }

  /** Moving to another screen changes the pixel ratio without resizing anything. */
  private watchPixelRatio() {
    const changed = () => {
      this.fit();
      this.watchPixelRatio();
    };
    const options = { once: true, signal: this.life.signal };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, options);
  }

  private request() {
    if (this.life.signal.aborted) return;
    this.frame ||= requestAnimationFrame((now) => {
      this.frame = 0;
      this.tick(now);
    });
    if (!this.playback.running) return;
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      if (performance.now() - this.clock > NO_FRAME / 2) this.tick(performance.now());
      else this.request();
    }, NO_FRAME);
  }

  private tick(time: number) {
    // A frame is stamped with its start, which can be before the latest change.
    const now = Math.max(time, this.clock);
    const passed = now - this.clock;
    this.clock = now;
    this.playback.advance(passed);
    if (this.playback.byHand !== this.markedByHand) this.mark();
    if (!this.life.signal.aborted) this.draw(now);
  }

  private draw(now: number) {
    const { painter, overlay } = this;
    this.recount();
    const lively = painter?.paint(now, this.calm.matches);
    overlay.carry("S", painter?.arms.S.wrist);
    overlay.carry("N", painter?.arms.N.wrist);
    if (lively || this.playback.running) this.request();
  }

  /** Passes the scene's changes on to the counts and to the next frame. */
  private recount() {
    const { scene } = this;
    for (const holder of scene.disturbed) {
      this.overlay.count(holder, scene.burnt.has(holder) ? null : scene.count(holder));
      this.painter?.spoil(holder);
    }
    scene.disturbed.clear();
  }

  private press(place: Place) {
    const { playback } = this;
    // At race pace one player may be choosing while the other sows by hand.
    const chooses = isHole(place) && this.offered.legal.includes(place) && place !== playback.next;
    if (playback.byHand && !chooses) this.change(() => playback.release(place, false));
    else if (isHole(place)) this.listener.press(place);
  }

  private landing(place: Place): Place | undefined {
    const shown = this.config.preview && isHole(place) && this.offered.legal.includes(place);
    return shown ? this.listener.landing(place) : undefined;
  }

  private mark() {
    const { byHand, next } = this.playback;
    const landings = [...this.input.peeks.values()].map((place) => this.landing(place));
    this.markedByHand = byHand;
    this.overlay.mark(this.offered, { landings, byHand, next });
  }

  private pan(place: Place): number {
    return this.layout ? clamp(bowlOnScreen(this.layout, place).x / this.layout.width - 0.5, -1, 1) : 0;
  }

  private began({ kind, events }: Beat) {
    const { scene, config, sound } = this;
    for (const event of events) {
      const { side } = event;
      const place = "hole" in event ? event.hole : (scene.places[scene.hands[side].to] ?? side);
      if (event.type === "lift") sound.scoop(config.counters, this.pan(place));
      if (!(kind in config.captions)) continue;
      const caption = kind as Caption;
      if (event === events[0]) sound.phrase(caption, this.pan(place));
      this.overlay.caption(side, place, caption);
      if (!this.calm.matches) this.painter?.flourish(caption, place, side, this.clock);
    }
  }

  private landed(flights: Flight[]) {
    for (const flight of flights) {
      const { to } = flight;
      if (isHand(to)) continue;
      if (!this.calm.matches) this.painter?.roll(flight, this.clock);
      this.sound.click(this.config.counters, this.scene.count(to) === 1, this.pan(to));
    }
  }
}
