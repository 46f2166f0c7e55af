// What a new tournament needs besides, when it is to be played online.
import { html } from "lit/html.js";
import type { System } from "#tournament-wasm";
import { type Preset, rulesRecord } from "#wasm";
import { menusWords } from "#words/menus";
import { onlineWords } from "#words/online";
import { onlineDeskWords } from "#words/online-desk";
import { newSecret, type Server, type ServerError } from "../../../game/server/server.ts";
import { duration } from "../../../lib/words/time.ts";
import { entries, select } from "../../../ui/fields.ts";
import type { Page } from "../../../ui/page/page.ts";
import { rulesField } from "../views/rules-field.ts";
import { USUAL_TIMER } from "../views/timer.ts";
import { explain } from "./failure.ts";
import { localWarning } from "./invitation.ts";
import type { Keys } from "./keys.ts";
import type { TeacherView } from "./views.ts";

const LENGTHS = {
  pair: { rounds: 1 },
  short: { holes: 5, seeds: 5, rounds: 1 },
  one: { rounds: 1 },
  three: { rounds: 3 },
};
/** The clocks on offer, in seconds for each choice. */
const CLOCKS = [0, 15, 30, 60];

export function onlineSetUp(page: Page, server: Server, keys: Keys) {
  const game = { preset: "congkak" as Preset, length: "pair" as keyof typeof LENGTHS, seconds: 0 };
  /** One secret gives one tournament, however often the same request is sent. */
  const secrets = new Map<string, string>();
  let isBusy = false;

  function view() {
    const words = onlineDeskWords(page);
    const { starts, pair } = menusWords(page).newGame;
    const { clock, noClock } = onlineWords(page);
    const clocks = CLOCKS.map((each) => [each, each ? duration(page.language, each) : noClock] as const);
    const lengths = entries({ pair: starts.pair, ...words.lengths });
    const setting =
      <Name extends keyof typeof game>(name: Name) =>
      (value: (typeof game)[Name]) => {
        game[name] = value;
        page.draw();
      };
    return html`
      <div class="stack">
        <p .textContent=${words.about}></p>
        ${localWarning(page)}
        ${rulesField(page, game.preset, setting("preset"))}
        <div>
          ${select(words.length, lengths, game.length, setting("length"))}
          <p class="note" .textContent=${game.length === "pair" ? pair : ""}></p>
        </div>
        ${select(clock, clocks, game.seconds, setting("seconds"))}
      </div>`;
  }

  /** Makes it on the server, and gives its id. With none, she has been told why. */
  async function create(details: { title: string; system: System; rounds: number }) {
    if (isBusy) return undefined;
    const request = {
      ...details,
      record: rulesRecord({ preset: game.preset, ...LENGTHS[game.length] }),
      fair: game.length === "pair",
      seconds: game.seconds,
    };
    const secret = secrets.get(JSON.stringify(request)) ?? newSecret();
    secrets.set(JSON.stringify(request), secret);
    isBusy = true;
    try {
      const { id, title, system } = await server.post<TeacherView>("tournaments", secret, request);
      keys.keep({ id, secret, title, system, timer: USUAL_TIMER, made: Date.now() });
      secrets.clear();
      return id;
    } catch (error) {
      page.notify(() => explain(page, error as ServerError));
      return undefined;
    } finally {
      isBusy = false;
    }
  }

  return { view, create };
}

export type OnlineSetUp = ReturnType<typeof onlineSetUp>;
