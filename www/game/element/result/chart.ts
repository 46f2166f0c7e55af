import { html, svg } from "lit/html.js";
import type { Lead } from "#wasm";

/** The space above and below the plot, as a share of the greatest lead. */
const MARGIN = 0.15;

/** Points above a line in South's colour, and those below in North's. `most` is how far the scale goes each way. */
export function chart({
  points,
  most,
  starts = [],
  turning = null,
}: Pick<Lead, "points" | "most"> & Partial<Lead>) {
  const width = points.length - 1;
  const room = (lead: number) => lead + MARGIN * Math.max(...most, 1);
  const [above, below] = [room(most[0]), room(most[1])];
  const area = `M0 0${points.map((lead, i) => `L${i} ${-lead}`).join("")}V0z`;
  // An inner picture shows nothing outside its own box, so the one shape gets a colour for each side.
  const half = (side: string, top: number, height: number) => svg`
    <svg x="0" y=${top} width=${width} height=${height} viewBox="0 ${top} ${width} ${height}" preserveAspectRatio="none">
      <path data-side=${side} d=${area}/>
    </svg>`;
  const upright = (x: number) => `M${x} ${-above}V${below}`;
  return html`
    <svg viewBox="0 ${-above} ${width} ${above + below}" preserveAspectRatio="none" aria-hidden="true">
      ${half("S", -above, above)}${half("N", 0, below)}
      <path class="rule" d="M0 0H${width}${starts.map(upright).join("")}"/>
      <path class="mark" d=${turning === null ? "" : upright(turning)}/>
    </svg>`;
}
