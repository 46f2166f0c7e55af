import type { Caption, Counters } from "./types.ts";

/** A struck note: pitch in hertz, delay and decay in seconds, and loudness. */
type Note = readonly [pitch: number, delay: number, decay: number, gain: number];

/** Small gongs, tuned near the five notes of a slendro scale. */
const PHRASES: Record<Caption, readonly Note[]> = {
  relay: [
    [587, 0, 0.16, 0.05],
    [675, 0.06, 0.2, 0.05],
  ],
  home: [
    [587, 0, 0.6, 0.11],
    [775, 0.09, 0.6, 0.11],
    [1174, 0.18, 0.9, 0.09],
  ],
  capture: [
    [147, 0, 1.1, 0.26],
    [890, 0, 0.25, 0.1],
    [675, 0.08, 0.5, 0.1],
  ],
  stop: [
    [222, 0, 0.22, 0.16],
    [169, 0.12, 0.35, 0.16],
  ],
  slip: [
    [338, 0, 0.3, 0.13],
    [318, 0.14, 0.3, 0.13],
    [194, 0.3, 0.5, 0.15],
  ],
  burn: [
    [98, 0, 1.4, 0.26],
    [104, 0, 1.4, 0.16],
  ],
};

/** The pitch at which one counter rings against another. */
const RING: Record<Counters, number> = { marbles: 3400, cowries: 2500, saga: 1900, tamarind: 1300 };
/** Clicks closer than this, in seconds, would blur into a buzz. */
const CLOSEST = 0.028;
/** A running context keeps a phone's audio hardware awake, so it sleeps after this many milliseconds. */
const LINGER = 20_000;

/** Synthesised sound. There is no audio context until `wake` is called from a gesture. */
export class Sound {
  private context: AudioContext | undefined;
  private clickedAt = -1;
  private timer: ReturnType<typeof setTimeout> | undefined;

  wake() {
    if (!this.context || this.context.state === "closed") this.context = new AudioContext();
    this.ready();
  }

  close() {
    clearTimeout(this.timer);
    this.context?.close().catch(() => {});
    this.context = undefined;
  }

  /** A counter lands: on bare wood, or on others. `pan` runs from -1, left, to 1. */
  click(counters: Counters, onWood: boolean, pan: number) {
    const context = this.ready();
    if (!context || Math.abs(context.currentTime - this.clickedAt) < CLOSEST) return;
    this.clickedAt = context.currentTime;
    const vary = 0.9 + 0.2 * Math.random();
    const pitch = (onWood ? 620 : RING[counters]) * vary;
    const body: Note = [260 * vary, 0, 0.06, onWood ? 0.22 : 0.08];
    const bounce: Note = [pitch * 1.06, 0.07 * vary, 0.025, 0.04];
    for (const note of [body, [pitch, 0, 0.04, 0.13] as const, bounce]) strike(context, note, 1.58, pan);
  }

  /** Seeds rattle into a hand. */
  scoop(counters: Counters, pan: number) {
    const context = this.ready();
    for (let i = 0; context && i < 4; i++) {
      strike(
        context,
        [RING[counters] * (0.6 + 0.4 * Math.random()), 0.1 + i * 0.035, 0.03, 0.035],
        1.58,
        pan,
      );
    }
  }

  phrase(caption: Caption, pan: number) {
    const context = this.ready();
    if (context) for (const note of PHRASES[caption]) strike(context, note, 2.76, pan);
  }

  /** The context, if it can be heard now. One that was interrupted is asked to resume. */
  private ready(): AudioContext | undefined {
    const { context } = this;
    if (!context || document.hidden) return undefined;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => context.suspend().catch(() => {}), LINGER);
    if (context.state === "running") return context;
    context.resume().catch(() => {});
    return undefined;
  }
}

/** A tone with one brief overtone that is no harmonic of it, as struck things have. */
function strike(context: AudioContext, [pitch, delay, decay, gain]: Note, overtone: number, pan: number) {
  const start = context.currentTime + delay;
  const panner = new StereoPannerNode(context, { pan });
  panner.connect(context.destination);
  for (const [multiple, share] of [
    [1, 1],
    [overtone, 0.4],
  ] as const) {
    const oscillator = new OscillatorNode(context, { frequency: pitch * multiple });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(gain * share, start + 0.002);
    envelope.gain.exponentialRampToValueAtTime(0.0003, start + decay * share + 0.01);
    oscillator.connect(envelope).connect(panner);
    oscillator.start(start);
    oscillator.stop(start + decay + 0.02);
    if (multiple === 1) oscillator.onended = () => panner.disconnect();
  }
}
