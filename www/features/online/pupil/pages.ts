// What a pupil sees while she is not at a board.
import { keyed } from "lit/directives/keyed.js";
import { html, nothing } from "lit/html.js";
import { onlineWords } from "#words/online";
import { pupilWords } from "#words/pupil";
import { shown } from "../../../game/element/names/names.ts";
import type { Ui } from "../../../game/element/ui.ts";
import { failure } from "../../../game/server/failure.ts";
import type { ServerError } from "../../../game/server/server.ts";
import { button } from "../../../ui/buttons.ts";
import type { Dialog } from "../../../ui/dialog.ts";
import type { Pupil } from "./pupil.ts";
import type { Notice, PupilView } from "./views.ts";

const explain = (ui: Ui, error: ServerError | undefined) =>
  error ? failure(ui, error, pupilWords(ui).errors) : "";

const heading = (text: string) => html`<h2 dir="auto" tabindex="-1" .textContent=${text}></h2>`;

/** One field and its button. What she has typed stays there through a refusal. */
function form(ui: Ui, pupil: Pupil, kind: "code" | "name", use: (typed: string) => void) {
  const words = pupilWords(ui);
  const isCode = kind === "code";
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    use(ui.dom.find<HTMLInputElement>(".pupil input")?.value ?? "");
  };
  const fields = html`
    <form @submit=${submit}>
      <label class="field"><span .textContent=${words[kind]}></span>
        <input class=${kind} dir=${isCode ? "ltr" : "auto"} autocapitalize=${isCode ? "characters" : "words"}
          autocomplete="off" autocorrect="off" spellcheck="false" enterkeyhint="go" aria-describedby="refusal">
      </label>
      <p id="refusal" class="warning" role="alert" .textContent=${explain(ui, pupil.error)}></p>
      <button class="button primary" .textContent=${isCode ? words.next : words.join}></button>
    </form>`;
  return keyed(kind, fields);
}

function codePage(ui: Ui, pupil: Pupil) {
  const words = pupilWords(ui);
  const back = pupil.places.all.map(({ id, title }) =>
    button(words.backTo(shown(title)), () => pupil.enter(id)),
  );
  return html`${heading(words.title)}${form(ui, pupil, "code", (code) => void pupil.find(code))}${back}`;
}

function namePage(ui: Ui, pupil: Pupil, notice: Notice) {
  const words = pupilWords(ui);
  return html`
    ${heading(notice.title)}${form(ui, pupil, "name", (name) => void pupil.join(name, notice))}
    <p class="small" .textContent=${notice.joining ? words.aboutName : words.errors.closed}></p>
    <p class="small" .textContent=${words.elsewhere}></p>`;
}

function offerPage(ui: Ui, pupil: Pupil, notice: Notice) {
  const { move } = onlineWords(ui);
  return html`
    ${heading(notice.title)}
    <p .textContent=${move.offered}></p>
    ${button(move.accept, () => pupil.accept(notice), "primary")}`;
}

/** How her game of this round came out, or why she has none. */
export function outcome(ui: Ui, { removed, over, bye, game }: PupilView): string | undefined {
  const words = pupilWords(ui);
  if (removed) return words.removed;
  if (game?.forfeit) return game.result === game.side ? words.forfeited(shown(game.opponent)) : words.missed;
  if (game?.result) {
    const result = game.result === "draw" ? "drew" : game.result === game.side ? "won" : "lost";
    return words[result](shown(game.opponent));
  }
  return bye && !over ? words.bye : undefined;
}

/** All that there is to tell her, a sentence at a time. */
export function news(ui: Ui, view: PupilView): string[] {
  const words = pupilWords(ui);
  const { standing, removed, over, round, planned, status } = view;
  if (removed) return [words.removed];
  const points = standing?.points.toLocaleString(ui.language) ?? "";
  // Her place changes with every result, so it is given once they are all in.
  const score = standing?.provisional
    ? words.points(points)
    : standing && words.place(standing.rank, standing.of, points);
  const ahead = () => {
    if (over) return words.over;
    if (!round) return words.joined;
    if (status === "knocked-out") return words.knockedOut;
    if (status === "waiting") return words.noGame;
    return status === "no-game" || round === planned ? words.lastRound : words.nextRound;
  };
  return [outcome(ui, view), ahead(), score].filter((line) => typeof line === "string");
}

function waitingPage(ui: Ui, view: PupilView, dialogs: Dialog[], choices: unknown) {
  return html`
    ${heading(view.title)}
    <p class="own-name" dir="auto" translate="no" .textContent=${view.name}></p>
    ${news(ui, view).map((line) => html`<p .textContent=${line}></p>`)}
    ${choices}
    ${dialogs.map((dialog) => button(dialog.title(ui.words), () => ui.showDialog(dialog)))}`;
}

/** `choices` says how well she has chosen in her games. */
export function pupilPage(ui: Ui, pupil: Pupil, mover: () => Dialog[], choices: unknown) {
  const { id, notice, view, error, lost } = pupil;
  const inside = () => {
    if (view) return waitingPage(ui, view, view.over ? [] : mover(), choices);
    if (notice) return (pupil.offer ? offerPage : namePage)(ui, pupil, notice);
    if (!id || (error && !error.passing)) return codePage(ui, pupil);
    return html`
      <p role="status" .textContent=${explain(ui, error ?? lost) || ui.words.fetching}></p>
      ${error ? button(ui.words.controls.retry, () => pupil.enter(id, undefined, pupil.offer), "primary") : nothing}`;
  };
  return html`<div class="pupil">${inside()}</div>`;
}
