import { css } from "lit";

export const boardStyles = css`
  .board-canvas, .board-overlay { position: absolute; inset: 0; width: 100%; height: 100%; }
  .board-overlay {
    --pitch: 48px;
    --line: max(2px, var(--pitch) * 0.035);
    overflow: hidden;
    overflow: clip;
    isolation: isolate;
    direction: ltr;
    font: 700 max(var(--pitch) * 0.235, min(0.85rem, var(--pitch) * 0.5)) / 1 ui-serif, "Noto Serif", Cambria, serif;
    font-variant-numeric: lining-nums tabular-nums;
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
    -webkit-tap-highlight-color: transparent;
  }
  .board-by-hand, .board-facing { touch-action: none; }
  .board-overlay [data-side="S"] { --side: var(--congkak-south, #f0b24a); --turn: 0deg; }
  .board-overlay [data-side="N"] { --side: var(--congkak-north, #5cc8c0); --turn: 0deg; }
  .board-facing [data-side="N"] { --turn: 180deg; }

  .board-overlay .board-place {
    all: unset;
    position: absolute;
    box-sizing: border-box;
    border-radius: 50%;
  }
  /* The corners between the bowls are part of the target. */
  .board-place::before, .board-place::after { content: ""; position: absolute; inset: 0; }
  .board-place::after { border-radius: 50%; inset: calc(var(--line) * 0.3); pointer-events: none; }
  .board-overlay :is([data-legal], [data-next]) { cursor: pointer; }
  .board-place[data-legal]::after {
    border: var(--line) solid var(--side);
    box-shadow: 0 0 calc(var(--line) * 2) #0008, inset 0 0 calc(var(--line) * 3) -1px var(--side);
  }
  @media (hover: hover) {
    .board-place[data-legal]:hover::after { border-color: #fff6e0; background: #ffe9b01c; }
  }
  .board-place[data-chosen]::after { border: calc(var(--line) * 2.5) double var(--side); }
  .board-place[data-marked]::after {
    border: calc(var(--line) * 1.7) solid #fff;
    box-shadow: 0 0 0 1px #21140d, 0 0 calc(var(--line) * 6) var(--line) #fff3c8;
  }
  .board-place:is([data-landing], [data-next])::after {
    border: calc(var(--line) * 1.5) dashed #fff6e0;
    background: #fff0c42e;
    box-shadow: 0 0 0 1px #21140d;
  }
  .board-overlay .board-place:focus-visible {
    outline: 3px solid #fff;
    outline-offset: 1px;
    box-shadow: 0 0 0 6px #21140d;
    z-index: 1;
  }

  .board-count, .board-handful, .board-caption {
    position: absolute;
    box-sizing: border-box;
    white-space: nowrap;
    text-align: center;
    transform: translate(var(--x, 0), var(--y, 0)) translate(-50%, -50%) rotate(var(--turn));
  }
  .board-count, .board-handful {
    
    display: grid;
    place-items: center;
    min-width: 1.55em;
    aspect-ratio: 1;
    padding-inline: 0.15em;
    border-radius: 50%;
    color: var(--side);
    background: #25110a;
    box-shadow: 0 0.05em 0.15em #000a;
  }
  [data-side="N"] > .board-count, .board-handful[data-side="N"] { box-shadow: none; }
  [data-side="N"] > .board-count::before, .board-handful[data-side="N"]::before {
    content: "";
    position: absolute;
    inset: 2%;
    z-index: -1;
    border-radius: 14%;
    background: inherit;
    box-shadow: 0.04em 0.04em 0.15em #000a;
    transform: rotate(45deg);
  }
  /* Larger text grows away from its hole. */
  .board-count {
    --out: max(0px, 0.82em - var(--pitch) * 0.22);
    --x: calc(var(--out) * var(--out-x, 0));
    --y: calc(var(--out) * var(--out-y, 0));
  }
  [data-store] > .board-count { font-size: 1.25em; }
  [data-store="S"] > .board-count, [data-store][data-side="N"] > .board-count::before {
    box-shadow: 0 0 0 0.13em #25110a;
  }
  :is([data-legal], [data-store]) > .board-count { background: var(--side); color: #21140d; }
  .board-handful { background: #fff6e0; color: #21140d; will-change: transform; }
  .board-handful, .board-caption { left: 0; top: 0; z-index: 2; pointer-events: none; }
  .board-caption {
    padding: 0.3em 0.7em 0.35em;
    border: 1px solid var(--side);
    border-radius: 1em;
    font-size: 1.1em;
    font-style: italic;
    color: #fff6e0;
    background: #21140d;
    box-shadow: 0 0.15em 0.5em #0009;
  }
  .board-uncounted :is(.board-count, .board-handful), .board-overlay > span:empty { display: none; }

  @media (forced-colors: active) {
    .board-count, .board-handful { border: 1px solid; }
    .board-place[data-legal] > .board-count { forced-color-adjust: none; color: HighlightText; background: Highlight; }
    .board-place:is([data-legal], [data-chosen], [data-marked], [data-landing], [data-next])::after {
      border-color: Highlight;
      outline: 2px solid Canvas;
    }
    .board-place[data-marked]::after { border-style: dotted; }
    .board-overlay .board-place:focus-visible { outline: 4px double CanvasText; }
  }
`;
