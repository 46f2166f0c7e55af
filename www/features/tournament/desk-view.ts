// An open tournament's screen: its title, its tabs, and what to do next.

import { html, nothing } from "lit/html.js";
import { tournamentWords } from "#words/tournament";
import { button } from "../../ui/buttons.ts";
import { select } from "../../ui/fields.ts";
import { playerName } from "../../ui/names.ts";
import type { Desk } from "./desk.ts";
import { moreDialog } from "./more.ts";
import { playersView, seatButton } from "./players.ts";
import { bracketView } from "./views/bracket.ts";
import { congratulations } from "./views/congratulations.ts";
import { standingsHeading, standingsView } from "./views/standings.ts";
import { startsView } from "./views/starts.ts";
import { tablesView } from "./views/tables.ts";
import { timerView } from "./views/timer.ts";

const present = ({ view, words }: Desk) => words.players(view.players.filter(({ left }) => !left).length);

/** How many results are in, or the next round, or the end. */
function nextStep(desk: Desk) {
  const { page, view, words } = desk;
  const last = view.rounds.at(-1);
  let [text, action]: [string, unknown] = [
    last ? words.allIn : present(desk),
    button(words.pair(view.rounds.length + 1), () => void desk.pair(), "primary"),
  ];
  if (desk.pairing.isOn) [text, action] = [words.pairing, desk.pairing.view()];
  else if (last?.open)
    [text, action] = [words.resultsIn(last.games.length - last.open, last.games.length), nothing];
  else if (view.winners) {
    text = view.winners.length ? congratulations(page, view.winners) : words.noneYet;
    action = html`
      <a class="button primary" href=${desk.link("standings")} .textContent=${words.finalStandings}></a>
      ${view.mayGoOn ? button(words.anotherRound, () => void desk.pair("one-more-round")) : nothing}`;
  }
  // She may be looking at an earlier round, which this is not about.
  if (last?.open && (desk.earlier ?? Infinity) < view.rounds.length - 1)
    text = `${tournamentWords(page).round(view.rounds.length)} · ${text}`;
  return html`<div class="row next unprinted"><p role="status" .textContent=${text}></p><div class="actions">${action}</div></div>`;
}

function tables(desk: Desk) {
  const { page, view } = desk;
  const shared = tournamentWords(page);
  const last = view.rounds.length - 1;
  const index = Math.min(desk.earlier ?? last, last);
  const round = view.rounds[index];
  if (!round) return nothing;
  const name = (at: number) => (view.planned ? shared.roundOf(at + 1, view.planned) : shared.round(at + 1));
  const turnTo = (at: number) => {
    desk.earlier = at === last ? undefined : at;
    page.draw();
  };
  const isOpen = round.open > 0;
  const idle = (status: string, say: (names: string) => string) => {
    const names = view.players.filter((player) => player.status === status).map(({ name }) => name);
    return isOpen && names.length
      ? html`<p class="note" .textContent=${say(names.join(" · "))}></p>`
      : nothing;
  };
  const isFresh = !index && round.open === round.games.length;
  return html`
    <div class="row round unprinted">
      ${select(
        shared.columns.round,
        view.rounds.map((_, at) => [at, name(at)] as const),
        index,
        turnTo,
      )}
      ${isOpen ? timerView(page, desk.timer, desk.setTimer) : nothing}
    </div>
    <h3 class="paper" .textContent=${name(index)}></h3>
    ${view.fair ? html`<div class="starts ${desk.showsStarts ? "" : "paper"}">${startsView(page, round)}</div>` : nothing}
    ${isFresh ? html`<p class="note unprinted" .textContent=${desk.words.touchTable}></p>` : nothing}
    ${tablesView(page, round, (game) => desk.openTable(index + 1, game), desk.picture)}
    ${idle("waiting", desk.words.waiting)}${idle("no-game", desk.words.noGame)}
    ${isOpen ? seatButton(desk) : nothing}
    ${nextStep(desk)}`;
}

function standings({ page, view, words }: Desk) {
  return html`
    <h3 .textContent=${standingsHeading(page, view)}></h3>
    ${standingsView(page, view)}
    <p class="note" .textContent=${words.ranking[view.system]}></p>`;
}

function everything(desk: Desk) {
  const { page, view } = desk;
  const rounds = view.rounds.map(
    (round, index) =>
      html`<section><h3 .textContent=${tournamentWords(page).round(index + 1)}></h3>${tablesView(page, round)}</section>`,
  );
  return html`<div class="paper">${standings(desk)}${rounds}</div>`;
}

const TABS = {
  tables,
  bracket: ({ page, view }: Desk) => bracketView(page, view.places),
  standings,
  players: (desk: Desk) => html`${playersView(desk)}${desk.view.rounds.length ? nothing : nextStep(desk)}`,
};

export function deskView(desk: Desk, wanted: string | undefined) {
  const { page, view, words } = desk;
  const { tabs, systems } = tournamentWords(page);
  const names = (Object.keys(TABS) as (keyof typeof TABS)[]).filter(
    (name) => name !== "bracket" || view.system === "knock-out",
  );
  // Until its first round, a tournament online has only the players who have joined.
  const tab = view.rounds.length ? (names.find((name) => name === wanted) ?? "tables") : "players";
  const link = (name: typeof tab) =>
    html`<a href=${desk.link(name)} aria-current=${name === tab ? "page" : nothing} .textContent=${tabs[name]}></a>`;
  return html`
    <div class="row">
      <div>
        <h2>${playerName(desk.title)}</h2>
        <p class="note" .textContent=${`${systems[view.system]} · ${present(desk)}`}></p>
      </div>
      <div class="actions desk-actions">
        ${desk.undo ? html`<button type="button" class="button" aria-disabled=${!desk.mayUndo} @click=${() => desk.undo?.()} .textContent=${words.undo}></button>` : nothing}
        <a class="button" href=${desk.link("screen")} .textContent=${words.bigScreen}></a>
        ${button(words.print, () => print())}
        ${button(words.more, () => page.showDialog(moreDialog(desk)))}
      </div>
    </div>
    ${view.rounds.length ? html`<nav class="tabs" aria-label=${desk.title}>${names.map(link)}</nav>` : nothing}
    <div class="stack tab ${desk.printsAll ? "unprinted" : ""}">${TABS[tab](desk)}</div>
    ${desk.printsAll ? everything(desk) : nothing}`;
}
