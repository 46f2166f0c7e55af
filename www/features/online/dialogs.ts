// The dialogs of a live game.
import { html, nothing } from "lit/html.js";
import { menusWords } from "#words/menus";
import { onlineWords } from "#words/online";
import { rules, rulesText } from "../../game/element/dialogs/help.ts";
import { resign } from "../../game/element/dialogs/resign.ts";
import { settings } from "../../game/element/dialogs/settings.ts";
import type { Play } from "../../game/play/play.ts";
import { failure } from "../../game/server/failure.ts";
import { type Entry, linkTo, withKey } from "../../game/server/links.ts";
import { GREETINGS } from "../../game/server/server.ts";
import { duration } from "../../lib/words/time.ts";
import { button } from "../../ui/buttons.ts";
import type { Dialog } from "../../ui/dialog.ts";
import { linkView, moveDialog } from "../../ui/link-dialog.ts";
import type { Online } from "./context.ts";
import type { LiveGame } from "./live-game.ts";
import { lobby } from "./lobby.ts";
import type { NameField } from "./name.ts";
import type { Seat } from "./seats.ts";
import { isOver } from "./strangers.ts";

/** An invitation's link, or a spectator's, to send or to scan. */
export function linkDialog({ ui, server }: Online, entry: Entry, isFaceDown = false): Dialog {
  const kind = entry.invite ? "invitation" : "watching";
  const view = linkView(ui, ui.update, linkTo(ui, entry, server));
  return {
    title: () => onlineWords(ui)[kind].title,
    body: () => html`<p .textContent=${onlineWords(ui)[kind].about}></p>
      ${isFaceDown ? html`<p class="small" .textContent=${onlineWords(ui).invitation.faceDown}></p>` : nothing}
      ${view()}`,
  };
}

/** What she is offered, with the rules and the clock, before she takes the seat. */
export function offerDialog({ ui }: Online, live: LiveGame, game: Play, name: NameField): Dialog {
  const moving = !!live.entry.key;
  const { rules, pair } = game.view;
  const sit = () => {
    ui.showDialog(undefined);
    live.sit(name.value);
  };
  const body = () => {
    const words = onlineWords(ui);
    const { newGame } = menusWords(ui);
    const seconds = live.view?.seconds;
    return html`
      <p .textContent=${moving ? words.move.offered : words.invited}></p>
      ${moving ? nothing : name.view()}
      <p class="warning" role="status" .textContent=${live.error ? failure(ui, live.error) : ""}></p>
      ${live.view?.pace === "race" ? html`<h3 .textContent=${newGame.kinds.race}></h3><p .textContent=${words.aboutRace}></p>` : nothing}
      ${pair ? html`<h3 .textContent=${newGame.starts.pair}></h3><p .textContent=${newGame.pair}></p>` : nothing}
      <h3 .textContent=${words.clock}></h3>
      <p .textContent=${seconds ? duration(ui.language, seconds) : words.noClock}></p>
      ${moving ? nothing : html`<h3 class="preset">${rules.preset}</h3>${rulesText(ui, rules, pair)}`}
      <div class="actions footer">${button(moving ? words.move.accept : words.join, sit, "primary")}</div>`;
  };
  return { title: () => onlineWords(ui)[moving ? "move" : "invitation"].title, body };
}

function seatMover({ ui, server }: Online, { id, side, secret }: Seat): Dialog {
  const link = withKey(linkTo(ui, { id, side, key: secret }, server), secret);
  return moveDialog(ui, ui.update, link, () => onlineWords(ui).move.about);
}

export function greetingsDialog({ ui }: Online, live: LiveGame): Dialog {
  const greeting = (name: (typeof GREETINGS)[number]) =>
    button(onlineWords(ui).greetings[name], () => {
      ui.showDialog(undefined);
      live.greet(name);
    });
  return {
    title: () => onlineWords(ui).greet,
    body: () => html`<div class="menu">${GREETINGS.map(greeting)}</div>`,
  };
}

export function menuDialog(online: Online, live: LiveGame, game: Play): Dialog {
  const { ui } = online;
  const playing = live.seat && !live.view?.free && !isOver(live.view);
  const counts = !live.view?.strangers?.unstarted.some((side) => side === live.seat?.side);
  const dialogs = [
    rules(ui, game),
    settings(ui),
    linkDialog(online, { id: live.entry.id }),
    ...(live.fixture?.dialogs?.() ?? []),
    ...(live.seat && !live.fixture ? [seatMover(online, live.seat)] : []),
    ...(ui.settings.shows("new") && !live.fixture ? [lobby(online, game)] : []),
    ...(playing && counts ? [resign(ui, game, () => live.resign())] : []),
  ];
  const entry = (dialog: Dialog) => button(dialog.title(ui.words), () => ui.showDialog(dialog));
  const callOff = () => {
    ui.showDialog(undefined);
    live.callOff();
  };
  const last = () => (playing && !counts ? button(onlineWords(ui).anybody.callOff, callOff) : nothing);
  return {
    title: (words) => words.controls.menu,
    body: () => html`<div class="menu">${dialogs.map(entry)}${last()}</div>`,
  };
}
