import { gameWords } from "#words/game";
import type { Dialog } from "../../ui/dialog.ts";
import type { Notice } from "./plugins.ts";

/** How many notices show at once. */
const MOST = 3;

const english = gameWords({ language: "en" });

/** The notices on show, the latest last. */
export class Notices {
  all: readonly Notice[] = [];
  /** The dialog that was open when each came, and would have hidden it. */
  private readonly dialogs = new WeakMap<Notice, Dialog | undefined>();

  constructor(private readonly changed: () => void) {}

  /** One that says the same as an earlier one replaces it. */
  add(notice: Notice, dialog?: Dialog) {
    if (!notice.lasting) this.dialogs.set(notice, dialog);
    this.remove(({ text }) => text(english) === notice.text(english));
    this.all = [...this.all, notice].filter(({ lasting }, i, all) => lasting || i >= all.length - MOST);
  }

  /** Whether a notice is to be shown in this dialog, instead of behind it. */
  isIn(dialog: Dialog | undefined, notice: Notice) {
    return !!dialog && this.dialogs.get(notice) === dialog;
  }

  remove(unwanted: (notice: Notice) => boolean) {
    this.all = this.all.filter((notice) => !unwanted(notice));
    this.changed();
  }
}
