// The frame round the board.
import { keyed } from "lit/directives/keyed.js";
import { html, nothing } from "lit/html.js";
import type { Side } from "#wasm";
import type { Match } from "../play/match.ts";
import { cards } from "./cards.ts";
import { commands, type Tool } from "./commands.ts";
import { closeButton } from "./dialogs/fields.ts";
import { scores } from "./dialogs/scores.ts";
import { icon } from "./icons.ts";
import { prompt, sideName } from "./phrases.ts";
import type { Table } from "./table.ts";

export function view(table: Table) {
  const { words, match, activity, dialog, options } = table;
  const page = activity?.page?.();
  const facing = options.layout === "face-to-face" && !page;
  const classes = [
    "frame",
    facing && "facing",
    page && "covered",
    activity?.look,
    table.shell.kiosk && "kiosk",
    !options.controls && "usual",
  ];
  const close = () => table.showDialog(undefined);
  return html`
    <div class=${classes.filter(Boolean).join(" ")} part="frame" lang=${table.language}>
      ${facing ? html`<div class="far" aria-hidden="true">${bar(table, true)}${activity ? nothing : toolbar(table, true)}</div>` : nothing}
      ${bar(table, false)}
      <div class="stage">
        <div class="board" part="board" role="application" aria-label=${words.board.label}></div>
        ${page ? html`<div class="page">${page}</div>` : nothing}
        ${cards(table)}
      </div>
      ${activity && match ? html`<div class="panel" part="panel">${activity.panel()}</div>` : toolbar(table, false)}
      ${table.narrator.log}
      <dialog part="dialog" aria-labelledby="dialog-title" @cancel=${close}
        @close=${(event: Event) => (event.target as HTMLDialogElement).open || close()}>
        ${
          dialog
            ? keyed(
                dialog,
                html`
          <div class="heading">
            <h2 id="dialog-title" tabindex="-1">${dialog.title(words)}</h2>
            ${closeButton(words, close)}
          </div>
          ${dialog.body()}`,
              )
            : nothing
        }
      </dialog>
    </div>`;
}

/** The scores and the status line. The `far` copy is for the eyes of the player across the table. */
function bar(table: Table, far: boolean) {
  const { words, match, activity } = table;
  const waiting = table.notices.length ? "" : words.loading;
  const status =
    table.aside?.(words) ?? activity?.status?.() ?? (match ? prompt(words, match, table.paused) : waiting);
  return html`
    <div class="bar" part="bar">
      ${match ? [score(table, match, "S"), middle(table, match, far), score(table, match, "N")] : nothing}
      <p class="status" part=${far ? nothing : "status"}>${status}</p>
    </div>`;
}

function score({ words }: Table, match: Match, side: Side) {
  const { playing, sowing, state, stores } = match.screen;
  const active = (playing ? sowing : state.choose).includes(side);
  return html`
    <p class="score" part="score" data-side=${side} ?data-active=${active}>
      <span>${sideName(words, match, side)}</span> <b>${stores[side === "S" ? 0 : 1]}</b>
    </p>`;
}

/** The round, or for a newcomer who has not yet moved, the way to the lessons. */
function middle(table: Table, match: Match, far: boolean) {
  const { words, activity } = table;
  const { rounds, result } = match.screen.state;
  if (activity) return nothing;
  const newcomer =
    table.shows("learn") && !table.shell.progress?.read().length && !match.canUndo && !rounds.length;
  const round = words.scores.round(Math.max(1, rounds.length + (result ? 0 : 1)), match.game.rules.rounds);
  const open = () => (newcomer ? table.open("lesson") : table.showDialog(scores(table, match)));
  return html`
    <button type="button" class=${newcomer ? "round offer" : "round"} tabindex=${far ? -1 : nothing} @click=${open}>
      ${newcomer ? words.controls.learn : round}
    </button>`;
}

function toolbar(table: Table, far: boolean) {
  const { words, match } = table;
  // A button that cannot be used stays in place and keeps the focus.
  const button = (tool: Tool) => html`
    <button type="button" class="tool" part="control" data-control=${tool.control} tabindex=${far ? -1 : nothing}
      title=${words.controls[tool.name]} aria-disabled=${!tool.enabled} aria-pressed=${tool.pressed ?? nothing}
      @click=${() => tool.enabled && tool.run()}>
      ${icon(tool.icon ?? tool.name)}<span>${words.controls[tool.name]}</span>
    </button>`;
  const tools = match ? commands(table, match) : [];
  return tools.length || !match
    ? html`<div class="toolbar" part="toolbar" role="group" aria-label=${words.controls.label}>${tools.map(button)}</div>`
    : nothing;
}
