// Playing anybody, as she sees it: the way in, the line while she waits, and the way to the board.
import { html, nothing } from "lit/html.js";
import { onlineWords } from "#words/online";
import { emblem } from "../../game/element/dialogs/emblems.ts";
import type { Notice } from "../../game/element/plugins.ts";
import { isLevel } from "../../game/seats/players.ts";
import { failure } from "../../game/server/failure.ts";
import type { ServerError } from "../../game/server/server.ts";
import { type Online, takeSeat } from "./context.ts";
import { Secrets } from "./secrets.ts";
import { type Found, type Seek, Seeker } from "./seeker.ts";

const ABOUT = "seek";
/** How long she is told before the board changes, in milliseconds, so that no touch lands on the wrong game. */
const WARNING = 1500;

export class Anybody {
  private readonly seeker: Seeker;
  private going: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly online: Omit<Online, "anybody">) {
    const { ui, server, seats } = online;
    const seeks = new Secrets<Seek>(ui, server.address, "seek:", (seek) => seek.server);
    this.seeker = new Seeker(server, seeks, {
      changed: () => this.tell(),
      found: (seat) => this.go(seat),
      gaveUp: (cause) => this.explain(cause),
      seatOf: (secret) => seats.all.find((seat) => seat.secret === secret && !seat.ended),
      isHidden: () => document.hidden,
    });
  }

  /** Only in the app on her own page. A kiosk, an assignment and an element have no `turns`. */
  get isOffered() {
    const { host, exhibit, settings } = this.online.ui;
    return !!host.turns && window === parent && !exhibit && settings.shows("new");
  }

  /** She goes back to her own game meanwhile. */
  readonly start = () => {
    const { ui } = this.online;
    if (!this.isOffered) return;
    if (ui.games.activity) ui.activities.leave();
    ui.showDialog(undefined);
    addEventListener("pagehide", this.suspend);
    this.seeker.start();
  };

  /** Goes on after a reload. */
  resume() {
    const { ui, seats } = this.online;
    if (!this.seeker.wasInterrupted() || !this.isOffered || seats.sitting) return;
    addEventListener("pagehide", this.suspend);
    // A notice waits for the words of her language.
    void ui.fetch(
      async () => this.seeker,
      (seeker) => seeker.start(),
    );
  }

  /** Also when she sits down to another game far away, from which she must not be taken. */
  readonly cancel = () => {
    clearTimeout(this.going);
    this.seeker.cancel();
    this.online.ui.messages.withdraw(ABOUT);
  };

  tile() {
    const words = onlineWords(this.online.ui).anybody;
    if (!this.isOffered) return nothing;
    return html`
      <div class="doors anybody"><button type="button" @click=${this.start}>
        ${emblem("far")}<span><b .textContent=${words.title}></b> <small .textContent=${words.about}></small></span>
      </button></div>`;
  }

  private readonly suspend = () => this.seeker.suspend();

  private show(notice: Notice) {
    const { messages } = this.online.ui;
    messages.withdraw(ABOUT);
    messages.notify({ ...notice, about: ABOUT });
  }

  private tell() {
    const { seeker } = this;
    const { ui } = this.online;
    if (!seeker.isOn) return ui.messages.withdraw(ABOUT);
    const text = () => {
      const { anybody, lost } = onlineWords(ui);
      const { trouble, isLong } = seeker;
      if (trouble) return trouble.code === "unreachable" ? lost : failure(ui, trouble);
      const game = ui.games.current;
      const isComputers = game && !game.screen.view.result && Object.values(game.players).some(isLevel);
      return `${isLong ? anybody.long : anybody.looking} ${isComputers ? anybody.computer : anybody.meanwhile}`;
    };
    this.show({
      text,
      lasting: true,
      command: { label: (words) => words.controls.cancel, run: this.cancel },
    });
  }

  private go({ id, side, secret }: Found) {
    const { online } = this;
    if (!online.seats.find(id, side)) takeSeat(online, { id, side, secret, preset: "congkak" });
    this.show({ text: () => onlineWords(online.ui).anybody.found, lasting: true });
    this.going = setTimeout(() => online.enter({ id, side }), WARNING);
  }

  private explain(cause: ServerError | undefined) {
    const { ui } = this.online;
    const text = () => (cause ? failure(ui, cause) : onlineWords(ui).anybody.nobody);
    this.show({ text, command: { label: (words) => words.controls.retry, run: this.start } });
  }
}
