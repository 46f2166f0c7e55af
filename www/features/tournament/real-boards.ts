// A tournament on real boards, which is kept on this device.
import { html } from "lit/html.js";
import { type Action, apply, maxPlayers, type Refusal, type Tournament } from "#tournament-wasm";
import { saveFile } from "../../lib/files.ts";
import type { Page } from "../../ui/page/page.ts";
import { withStarts } from "./deal.ts";
import { Desk } from "./desk.ts";
import { applyAside, viewOf } from "./engine.ts";
import { type Kept, toFile } from "./file.ts";
import type { Store } from "./store.ts";
import { nameForm } from "./views/name-form.ts";
import type { Timer } from "./views/timer.ts";

const MOST_UNDONE = 50;

const isSame = (one: Tournament, other?: Tournament) =>
  one === other || JSON.stringify(one) === JSON.stringify(other);

/** Whether the action is about a table that is the same in both. */
function isTableSame(action: Action, ...both: [Tournament, Tournament]) {
  if (!("table" in action)) return false;
  const [one, other] = both.map((each) =>
    JSON.stringify(viewOf(each).rounds[action.round - 1]?.games.find(({ table }) => table === action.table)),
  );
  return one === other;
}

export class RealBoardsDesk extends Desk {
  override readonly showsStarts = true;
  #kept: Kept;
  /** What this tab has changed, the latest last. */
  #steps: { before: Tournament; after: Tournament }[] = [];
  #pairsAgain = false;

  constructor(
    page: Page,
    private readonly store: Store,
    id: string,
    kept: Kept,
  ) {
    super(page, id);
    this.#kept = kept;
  }

  /** The latest, or the last that was seen if another tab has deleted it. */
  get kept() {
    this.#kept = this.store.get(this.id) ?? this.#kept;
    return this.#kept;
  }

  get tournament() {
    return this.kept.tournament;
  }

  get title() {
    return this.kept.title;
  }

  get timer() {
    return this.kept.timer;
  }

  readonly setTimer = (timer: Timer) => this.#change({ timer });

  async act(action: Action, signal?: AbortSignal): Promise<boolean> {
    const before = this.tournament;
    try {
      const from = this.#pairsAgain ? apply(before, { type: "unpair" }) : before;
      const paired = await applyAside(from, action, signal);
      const after = paired && (await withStarts(paired));
      if (!after || signal?.aborted) return false;
      // She may have entered other results while a replay's start was being dealt.
      if (!isSame(before, this.tournament))
        return isTableSame(action, before, this.tournament) ? this.act(action) : this.refuse("stale");
      this.#steps = [...this.#steps.slice(-MOST_UNDONE), { before, after }];
      this.#change({ tournament: after });
      return true;
    } catch (error) {
      return this.refuse(((error as Error).cause as Refusal | undefined)?.code, action);
    }
  }

  /** Not once another tab has changed it, since that change would be lost. */
  override get mayUndo() {
    return isSame(this.tournament, this.#steps.at(-1)?.after);
  }

  override undo() {
    const last = this.mayUndo && this.#steps.pop();
    if (!last) return;
    this.#change({ tournament: last.before });
    this.page.notify(() => this.words.undone);
  }

  /** As one step, so that cancelling it erases nothing. */
  override pairAgain() {
    this.page.go(this.link());
    this.#pairsAgain = true;
    void this.pair();
    this.#pairsAgain = false;
  }

  /** She plays at once if somebody has been waiting for an opponent. One Undo takes back both. */
  async arrive(name: string) {
    const { seatable, players } = this.view;
    if (!(await this.act({ type: "arrive", name }))) return false;
    if (!seatable && this.view.seatable && (await this.act({ type: "seat-idle" }))) {
      const [arrived, seated] = this.#steps.splice(-2);
      if (arrived && seated) this.#steps.push({ before: arrived.before, after: seated.after });
    }
    this.tellSeat(players.length);
    return true;
  }

  arrivals() {
    const { page, view, words } = this;
    const add = (name: string, input: HTMLInputElement) => {
      const run = async () => {
        if (await this.arrive(name)) input.value = "";
      };
      if (view.arrival === "open") return void run();
      page.confirm(
        () => this.words.redraws,
        () => this.words.add,
        () => void run(),
      );
    };
    const bar = {
      closed: words.bracketFull,
      "no-room": words.faults.tooMany(maxPlayers()),
      open: "",
      redraws: "",
    }[view.arrival];
    return html`
      <div class="unprinted">
        ${bar ? html`<p class="note" .textContent=${bar}></p>` : nameForm({ label: words.latecomer, action: words.add }, add)}
      </div>`;
  }

  save() {
    saveFile(`${this.title}.congkak.json`, toFile(this.kept), "application/json");
  }

  remove() {
    this.store.remove(this.id);
    this.page.go("#tournament");
  }

  #change(change: Partial<Kept>) {
    this.store.change(this.id, change);
    this.page.draw();
  }
}
