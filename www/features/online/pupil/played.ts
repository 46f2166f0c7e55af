// How well a pupil chose in each game of a tournament that she has seen end.
import { html, nothing } from "lit/html.js";
import { resultWords } from "#words/result";
import { choicesLine } from "../../../game/element/result/choices.ts";
import { counter, idOf } from "../../../game/element/result/history.ts";
import { Study } from "../../../game/element/result/study.ts";
import type { Online } from "../context.ts";
import type { PupilView } from "./views.ts";

export class Played {
  /** By the game's id. A game has no study until its record has arrived. */
  private readonly games = new Map<string, { tournament: string; round: number; study?: Study }>();

  constructor(private readonly online: Online) {}

  /** Fetches her game of this round, once it has a result. If that fails, the next news tries again. */
  async follow(tournament: string, secret: string, { game, round }: PupilView) {
    const { ui, server } = this.online;
    if (!game?.id || !game.result || this.games.has(game.id)) return;
    this.games.set(game.id, { tournament, round });
    const view = await server.get(`games/${game.id}`, secret).catch(() => undefined);
    // A teacher may give a table a result while its game goes on.
    if (!view?.record || !view.result) return void this.games.delete(game.id);
    const count = counter(ui.host.storage, idOf(view.record));
    const study: Study = new Study(view.record, [game.side], {}, () => {
      count(study);
      ui.update();
    });
    this.games.set(game.id, { tournament, round, study });
    ui.update();
  }

  /**
   * Her latest game's count. Her mistakes wait until it is all over: she would miss her next game, and other
   * tables are playing the same start.
   */
  view(tournament: string, { over }: PupilView, closed: AbortSignal, back: () => void) {
    const { ui } = this.online;
    const hers = [...this.games.values()].filter((game) => game.tournament === tournament);
    const looking = () => ui.dom.connected && !!ui.dom.find(".choices");
    return hers.slice(over ? 0 : -1).map(({ round, study }) => {
      if (!study) return nothing;
      void study.refine(ui.games.computer, { looking, closed });
      return html`<div>
        <b .textContent=${resultWords(ui).round(round)}></b>${choicesLine(ui, study, () => "you", over ? back : undefined)}
      </div>`;
    });
  }
}
