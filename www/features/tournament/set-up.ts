// A new tournament: its players, and the system.
import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { create, type System, tidy, usualRounds } from "#tournament-wasm";
import type { Preset } from "#wasm";
import { deskWords } from "#words/desk";
import { menusWords } from "#words/menus";
import { onlineDeskWords } from "#words/online-desk";
import { tournamentWords } from "#words/tournament";
import { wholeNumber } from "../../lib/typed.ts";
import { button } from "../../ui/buttons.ts";
import { checkbox, entries, radios, select } from "../../ui/fields.ts";
import type { Page } from "../../ui/page/page.ts";
import { fairPairs, withStarts } from "./deal.ts";
import { applyAside } from "./engine.ts";
import { listField } from "./list/field.ts";
import type { OnlineSetUp } from "./online/set-up.ts";
import type { Store } from "./store.ts";
import { rulesField } from "./views/rules-field.ts";
import { USUAL_TIMER } from "./views/timer.ts";
import { Wait } from "./wait.ts";

function shuffled(names: string[]) {
  const lots = names.map((name) => ({ name, lot: Math.random() }));
  return lots.sort((one, other) => one.lot - other.lot).map(({ name }) => name);
}

const typedIn = ({ target }: Event) => (target as HTMLInputElement).value;

/** Keeps what she has typed until a tournament is started from it. With `online`, she has a choice. */
export function setUp(page: Page, store: Store, online: OnlineSetUp | undefined) {
  const words = () => deskWords(page);
  const list = listField(page);
  let draft = { title: "", rounds: "" };
  let system: System = "swiss";
  let byLot = false;
  let isFair = true;
  let preset: Preset = "congkak";
  let place: "wood" | "online" = "wood";
  const pairing = new Wait(page);

  const set = (change: () => unknown) => {
    change();
    page.draw();
  };

  /** The Swiss rounds that she has typed, or 0 for none. With nothing, she has been told what is wrong. */
  function typedRounds() {
    if (system !== "swiss" || !draft.rounds.trim()) return 0;
    const rounds = wholeNumber(draft.rounds);
    return rounds && rounds < 100 ? rounds : void page.notify(() => words().faults.rounds);
  }

  const title = () => tidy(draft.title) || words().untitled;

  async function startOnline() {
    const rounds = typedRounds();
    const id = rounds === undefined ? undefined : await online?.create({ title: title(), system, rounds });
    if (!id) return;
    draft = { title: "", rounds: "" };
    page.go(`#tournament/${id}`);
  }

  async function pairFirst(names: string[], rounds: number) {
    const planned = system === "swiss" ? rounds || usualRounds(names.length) : undefined;
    const gathered = create(
      system,
      byLot ? shuffled(names) : names,
      planned,
      isFair ? fairPairs(preset) : undefined,
    );
    const cancel = new AbortController();
    const dealt = applyAside(gathered, { type: "pair" }, cancel.signal).then(
      (paired) => paired && withStarts(paired),
    );
    const tournament = await pairing.until(dealt, cancel);
    if (!tournament || cancel.signal.aborted) return page.focus(".next .primary");
    const id = store.add({ title: title(), tournament, timer: USUAL_TIMER, changed: Date.now() });
    draft = { title: "", rounds: "" };
    list.clear();
    page.go(`#tournament/${id}`);
  }

  function start() {
    if (pairing.isOn) return;
    const { names, fault, doubts } = list.found();
    if (fault || names.length < 2) {
      page.notify(() => list.found().fault ?? words().faults.tooFew);
      return page.focus("textarea");
    }
    const rounds = typedRounds();
    if (rounds === undefined) return;
    const run = () => void pairFirst(names, rounds);
    if (!doubts.length) return run();
    page.confirm(
      () => list.found().doubts.join(" "),
      () => words().pair(1),
      run,
    );
  }

  /** A start is fair only under the rules for which it was proved. From a full board the desk need not know them. */
  function gameFields() {
    const { starts, pair } = menusWords(page).newGame;
    const kinds = [
      [true, starts.pair],
      [false, starts.full],
    ] as const;
    return html`
      <div>
        ${select(onlineDeskWords(page).length, kinds, isFair, (chosen) => set(() => (isFair = chosen)))}
        <p class="note" .textContent=${isFair ? pair : ""}></p>
      </div>
      ${isFair ? rulesField(page, preset, (chosen) => set(() => (preset = chosen))) : nothing}`;
  }

  function view() {
    const now = list.found();
    const isOnline = place === "online";
    const count = isOnline ? 0 : now.names.length;
    const lengths = { swiss: "", "round-robin": count - 1 + (count % 2), "knock-out": usualRounds(count) };
    const systems = entries(tournamentWords(page).systems).map(([name, label]) => {
      const length = count > 1 && lengths[name];
      const about = `${words().about[name]} ${length ? `${words().rounds}: ${length}.` : ""}`;
      return [
        name,
        html`<b .textContent=${label}></b> <span class="note" .textContent=${about}></span>`,
      ] as const;
    });
    const rounds = html`
      <label class="field"><span .textContent=${words().rounds}></span>
        <input inputmode="numeric" size="4" placeholder=${count > 1 ? usualRounds(count) : ""}
          .value=${live(draft.rounds)} @input=${(event: Event) => (draft.rounds = typedIn(event))}>
      </label>`;
    const more = onlineDeskWords(page);
    const places = (["wood", "online"] as const).map(
      (each) => [each, html`<b .textContent=${more[each]}></b>`] as const,
    );
    return html`
      <h2 .textContent=${words().create}></h2>
      ${online ? radios(more.where, places, place, (chosen) => set(() => (place = chosen)), "where") : nothing}
      <div class="set-up">
        ${isOnline ? online?.view() : list.view(now)}
        <div class="stack">
          ${radios(words().system, systems, system, (chosen) => set(() => (system = chosen)), "systems")}
          <div class="details">
            <label class="field"><span .textContent=${words().title}></span>
              <input maxlength="80" placeholder=${words().untitled}
                .value=${live(draft.title)} @input=${(event: Event) => (draft.title = typedIn(event))}>
            </label>
            ${system === "swiss" ? rounds : nothing}
          </div>
          ${isOnline ? nothing : gameFields()}
          ${isOnline ? nothing : checkbox(words().byLot, byLot, (on) => set(() => (byLot = on)))}
        </div>
      </div>
      <div class="actions next">
        ${isOnline ? button(more.create, () => void startOnline(), "primary") : button(words().pair(1), start, "primary")}
        ${pairing.isOn ? html`<span role="status" .textContent=${words().pairing}></span>${pairing.view()}` : nothing}
      </div>`;
  }

  return view;
}
