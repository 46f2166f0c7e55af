// The soak's crowd: mostly they play, with several fingers down, and sometimes they poke at anything.
import { setTimeout } from "node:timers/promises";

/** @typedef {{ x: number, y: number }} Point */

/**
 * Runs in the page, and says what is on the table.
 * @param {Element} element
 */
function look(element) {
  const centres = (/** @type {string} */ selector) =>
    [...(element.shadowRoot?.querySelectorAll(selector) ?? [])]
      .map((each) => each.getBoundingClientRect())
      .filter(({ width }) => width)
      .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
  const meddled =
    element.getAttribute("speed") !== "instant" ||
    element.hasAttribute("sowing") ||
    element.hasAttribute("pace");
  return {
    welcome: centres(".attract .primary"),
    legal: centres("[data-legal]"),
    controls: centres("dialog[open] :is(button, label), .page button, .panel button"),
    tools: centres('.frame > .toolbar :is([data-control="new"], [data-control="menu"])'),
    menu: centres(".menu button"),
    panel: centres(".panel button"),
    over: centres(".result").length > 0 && !centres(".panel").length,
    again: centres(".result .primary"),
    meddled,
  };
}

export class Visitors {
  touches = 0;
  #seed = 1907;

  /**
   * @param {import("@playwright/test").Page} page
   * @param {import("@playwright/test").CDPSession} session
   */
  constructor(page, session) {
    this.page = page;
    this.session = session;
  }

  /** Opens every screen once, since each keeps its templates from the first time that it is shown. */
  async tour() {
    /** Starts afresh, and presses the numbered button of the toolbar, the menu and the panel in turn. */
    const visit = async (/** @type {number[]} */ ...way) => {
      await this.leave();
      await this.arrive();
      for (const [depth, list] of /** @type {const} */ (["tools", "menu", "panel"]).entries()) {
        const index = way[depth];
        if (index === undefined) break;
        await this.#tap((await this.#look())[list].slice(index, index + 1));
        await setTimeout(400);
      }
      return this.#look();
    };
    await visit(0);
    for (const item of (await visit(1)).menu.keys()) {
      for (const control of (await visit(1, item)).panel.keys()) await visit(1, item, control);
    }
  }

  /** Plays until a match ends, and starts the next. */
  async finishGame() {
    for (let strayed = 0; ; ) {
      const { welcome, legal, controls, over, again, meddled } = await this.#look();
      if (over) return this.#random() < 0.05 ? this.leave() : this.#tap(again);
      if (welcome.length) {
        strayed = 0;
        await this.#tap([this.#pick(welcome)]);
      } else if (meddled || strayed > 15) await this.leave();
      else if (controls.length || !legal.length) {
        strayed += controls.length ? 1 : 0.1;
        if (controls.length) await this.#tap([this.#pick(controls)]);
      } else {
        const fingers = [this.#pick(legal), this.#pick(legal), this.#anywhere()];
        await this.#tap(fingers.slice(0, this.#random() < 0.15 ? 3 : 1 + Math.round(this.#random())));
      }
    }
  }

  /** Walks away until the table resets. */
  async leave() {
    while (!(await this.#look()).welcome.length) await setTimeout(100);
  }

  async arrive() {
    await this.#tap((await this.#look()).welcome.slice(0, 1));
    while (!(await this.#look()).legal.length) await setTimeout(100);
  }

  #look() {
    return this.page
      .evaluate(`(${look})(document.querySelector("congkak-game"))`)
      .then((seen) => /** @type {ReturnType<typeof look>} */ (seen));
  }

  /** @param {Point[]} points */
  async #tap(points) {
    this.touches += points.length;
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    if (!points.length) return;
    await this.session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await this.session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  #anywhere() {
    const { width, height } = this.page.viewportSize() ?? { width: 0, height: 0 };
    return { x: this.#random() * width, y: this.#random() * height };
  }

  /** @param {Point[]} points */
  #pick(points) {
    return points[Math.floor(this.#random() * points.length)] ?? this.#anywhere();
  }

  #random() {
    this.#seed = (this.#seed * 48271) % 2147483647;
    return this.#seed / 2147483647;
  }
}
