// Her games far away, as a list: whose turn it is in each, or how it came out.
import { html, nothing } from "lit/html.js";
import { onlineWords } from "#words/online";
import type { ServerError, ServerView } from "../../game/server/server.ts";
import { dateAndTime } from "../../lib/words/time.ts";
import { button } from "../../ui/buttons.ts";
import type { Online } from "./context.ts";
import type { Seat } from "./seats.ts";

/** How many finished games show before she asks for the rest. */
const FINISHED = 5;

const OPEN = ["yours", "theirs", "free", "unknown", "expired"] as const;

/** `view` is null if the server does not have the game, and undefined if it has not said. */
export function standing({ side, ended, unsent }: Seat, view: ServerView | null | undefined) {
  const result = view ? view.result : ended?.result;
  if (result) return result === "draw" ? "drawn" : result === side ? "won" : "lost";
  if (!view) return view === null ? "expired" : "unknown";
  if (view.free) return view.withdrawn ? "expired" : "free";
  return view.turn.includes(side) && !unsent?.length ? "yours" : "theirs";
}

/** The seat goes only once its invitation can no longer be taken. If her friend was quicker, the game is on. */
export async function withdraw({ server, seats, turns }: Online, seat: Seat) {
  try {
    await server.post(`games/${seat.id}/withdraw?since=0`, seat.secret);
  } catch (error) {
    if ((error as ServerError).passing) throw error;
    if ((error as ServerError).code === "seat-taken") return turns.refresh(true);
  }
  seats.forget(seat);
}

/** `attempt` runs a request, and shows any failure. */
export function yourGames(online: Online, attempt: (work: () => Promise<void>) => void) {
  const { ui, seats, turns } = online;
  const words = onlineWords(ui);
  const games = seats.all
    .filter(({ fixture }) => !fixture)
    .map((seat) => ({ seat, view: turns.views.get(seat.id) }))
    .map((game) => ({ ...game, state: standing(game.seat, game.view) }) as const);
  const row = ({ seat, view, state }: (typeof games)[number]) => {
    const [south, north] = (state !== "free" && (view?.score ?? seat.ended?.score)) || [];
    const score = south === undefined ? "" : seat.side === "S" ? `${south}–${north}` : `${north}–${south}`;
    const forget = () => {
      seats.forget(seat);
      ui.update();
    };
    return html`
      <button type="button" class="button plain open-game" data-standing=${state} @click=${() => online.enter({ id: seat.id, side: seat.side })}>
        <b .textContent=${words.standings[state]}></b> <b .textContent=${score}></b>
        <span class="small"><span class="preset">${seat.preset}</span>, ${dateAndTime(ui.language, seat.at)}</span>
      </button>
      ${state === "free" ? button(words.withdraw, () => attempt(() => withdraw(online, seat))) : nothing}
      ${state === "expired" ? button(words.forget, forget) : nothing}`;
  };
  const open = OPEN.flatMap((wanted) => games.filter(({ state }) => state === wanted));
  const finished = games.filter((game) => !open.includes(game));
  const older = finished.slice(FINISHED);
  if (!games.length) return nothing;
  return html`
    <h3 .textContent=${words.games}></h3>
    <div class="open-games">${[...open, ...finished.slice(0, FINISHED)].map(row)}</div>
    ${older.length ? html`<details><summary .textContent=${`${words.standings.over} (${older.length})`}></summary><div class="open-games">${older.map(row)}</div></details>` : nothing}`;
}
