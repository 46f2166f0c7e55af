import { html, nothing } from "lit/html.js";
import { menusWords } from "#words/menus";
import { onlineWords } from "#words/online";
import { PlaySheet } from "../../game/element/dialogs/new-game/new-game.ts";
import type { Play } from "../../game/play/play.ts";
import { failure } from "../../game/server/failure.ts";
import { JOIN } from "../../game/server/links.ts";
import type { Api } from "../../game/server/server.ts";
import { newSecret } from "../../game/server/server.ts";
import { duration } from "../../lib/words/time.ts";
import { button } from "../../ui/buttons.ts";
import type { Dialog } from "../../ui/dialog.ts";
import { select } from "../../ui/fields.ts";
import { type Online, takeSeat } from "./context.ts";
import { NameField } from "./name.ts";
import { yourGames } from "./your-games.ts";

/** The clocks on offer, in seconds for each choice. */
const CLOCKS = [0, 15, 30, 60, 300, 86_400, 604_800];

/** The Play sheet at Far away: her open games, and the ways to another: with anybody, or by invitation. */
export function lobby(online: Online, game: Play): Dialog {
  const { ui, server, turns, anybody } = online;
  const sheet = ui.dialog instanceof PlaySheet ? ui.dialog : new PlaySheet(ui, game);
  const { fields } = sheet;
  /** One secret gives one game, however often the same request is sent. */
  const secrets = new Map<string, string>();
  const name = new NameField(online);
  let seconds = 0;
  let keepDays: number | undefined;
  let problem: unknown;
  let begun = false;

  async function attempt(work: () => Promise<void>) {
    problem = undefined;
    await work().catch((error: unknown) => (problem = error));
    ui.update();
  }

  async function refresh() {
    ({ keepDays } = await server.get<Api["Health"]>("health"));
    await turns.refresh(true);
  }

  async function invite() {
    await attempt(async () => {
      // The server deals a fair start, so that she cannot study it before her guest has come.
      const { fair, rules } = fields.choices;
      const dealt = fair ? { record: rules } : await fields.deal();
      if (!dealt) return;
      const request = {
        record: dealt.record,
        fair,
        side: "S",
        seconds,
        waits: true,
        pace: fields.race ? "race" : "turns",
        name: name.value,
      };
      const secret = secrets.get(JSON.stringify(request)) ?? newSecret();
      secrets.set(JSON.stringify(request), secret);
      const { id } = await server.post("games", secret, request);
      takeSeat(online, { id, side: "S", secret, preset: fields.preset, name: request.name });
      if (ui.dialog === sheet) online.enter({ id, side: "S" }, true);
    });
  }

  function view() {
    if (!begun) void attempt(refresh);
    begun = true;
    const words = onlineWords(ui);
    const clocks = CLOCKS.map((each) => [each, each ? duration(ui.language, each) : words.noClock] as const);
    const setClock = (chosen: number) => {
      seconds = chosen;
      ui.update();
    };
    const games = yourGames(online, attempt);
    const heading = anybody.isOffered ? words.anybody.orInvite : ui.words.controls.new;
    return html`
      ${anybody.tile()}
      ${games}
      ${anybody.isOffered || games !== nothing ? html`<h3 .textContent=${heading}></h3>` : nothing}
      <div class="names">${name.field()}${select(words.clock, clocks, seconds, setClock)}</div>
      <p class="note small" .textContent=${words.about}></p>
      <p class="note small" .textContent=${keepDays ? words.kept(keepDays) : ""}></p>
      ${button(words.tournament, () => ui.activities.open("online", JOIN), "quiet")}`;
  }

  sheet.goFar({
    view,
    nameOf: (side) => menusWords(ui).newGame.side(side),
    start: invite,
    action: () => onlineWords(ui).invite,
    problem: () =>
      problem ? failure(ui, problem, { "no-fair-start": menusWords(ui).newGame.notFound }) : undefined,
  });
  return sheet;
}
