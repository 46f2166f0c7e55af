import type { AppFeature } from "../../game/element/app-feature.ts";
import type { Ui } from "../../game/element/ui.ts";
import { loadWords } from "../../lib/words/words.ts";

async function watchTurns(ui: Ui) {
  if (!["seat:", "pupil:", "seek:"].some((prefix) => ui.host.storage?.names(prefix).length)) return;
  const { watch } = await import("./online.ts");
  await loadWords(ui.language);
  watch(ui);
}

/** She closed the tab in the middle of a game far away. */
function returnToSeat(ui: Ui) {
  const seat = ui.host.storage?.read<{ online: string; server?: string }>("online", ({ online }) =>
    online.trim(),
  );
  if (seat?.server) ui.settings.set({ server: seat.server });
  if (seat && ui.settings.options.server) void ui.activities.open("online", seat.online);
}

export const online: AppFeature = {
  started(ui, isFirstScreen) {
    if (isFirstScreen) returnToSeat(ui);
    watchTurns(ui).catch(() => {});
  },
};
