import type { Play } from "../play/play.ts";
import type { ElementUi } from "./element-ui.ts";
import { ACTIVITIES, type ActivityName, activityOf } from "./options.ts";
import { prompt } from "./phrases.ts";
import type { Activity, Progress, Stage } from "./plugins.ts";
import type { ActivitiesApi, ActivityCode, Origin } from "./ui.ts";

/** Opens and closes activities. The latest request wins, so one that arrives too late stays shut. */
export class Activities implements ActivitiesApi {
  private requests = 0;
  private readonly origins = new WeakMap<Activity, Origin>();
  /** What has been completed, for as long as an element with no host lasts. */
  private readonly done: string[] = [];

  constructor(
    private readonly ui: ElementUi,
    readonly code: ActivityCode,
  ) {}

  get progress(): Progress {
    return this.ui.host.progress ?? { read: () => this.done, add: (item) => this.done.push(item) };
  }

  readonly open = async (name: ActivityName, value = "", record?: string, origin?: Origin) => {
    const { ui } = this;
    const code = this.code[name];
    if (!code) return;
    const asked = ++this.requests;
    const byPage = ui.dom.element.hasAttribute(name) || !!record;
    const shown = record ?? ui.games.own?.session.publicRecord ?? "";
    // The computer would add to a record that the page wants replayed.
    ui.games.freeze(byPage);
    const chosenInDialog = !!ui.dialog && !ui.dom.element.hasAttribute(name);
    await ui.fetch(
      code,
      (open) => {
        if (asked !== this.requests) return;
        open(ui, {
          value,
          game: ui.games.own as Play,
          record: shown,
          own: !byPage,
          byPage,
          origin,
        });
        if (origin && ui.games.activity) this.origins.set(ui.games.activity, origin);
      },
      chosenInDialog,
    );
    if (asked === this.requests) ui.games.freeze(false);
  };

  readonly begin = <Begun extends Activity>(create: (stage: Stage) => Begun): Begun => {
    const { ui } = this;
    this.cancel();
    ui.showDialog(undefined);
    try {
      return ui.games.begin(create);
    } finally {
      ui.games.freeze(false);
    }
  };

  readonly leave = () => {
    const { ui } = this;
    const origin = ui.games.activity && this.origins.get(ui.games.activity);
    if (origin) return origin.back();
    // The attribute goes too, so that setting it again opens the activity again.
    for (const name of ACTIVITIES) ui.dom.element.removeAttribute(name);
    ui.updates.flush();
    this.end();
    if (ui.games.own) ui.messages.say(prompt(ui.words, ui.games.own));
  };

  /** Opens what the attributes ask for, or closes what is open if they ask for nothing. */
  followAttributes() {
    const asked = activityOf(this.ui.settings.read);
    if (asked) void this.open(...asked);
    else this.end();
  }

  /** Forgets any activity that is on its way. */
  cancel() {
    this.requests++;
  }

  private end() {
    const { ui } = this;
    const { activity } = ui.games;
    this.cancel();
    ui.games.freeze(false);
    ui.games.end();
    if (!activity) return;
    ui.showDialog(undefined);
    ui.host.visiting?.();
  }
}
