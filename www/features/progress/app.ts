import { appWords } from "#words/app";
import type { AppFeature } from "../../game/element/app-feature.ts";
import type { Ui } from "../../game/element/ui.ts";

export const showProgress = (ui: Ui) =>
  ui.fetch(
    () => import("./progress.ts").then((part) => part.load()),
    (open) => open(ui),
    true,
  );

export const progress: AppFeature = {
  entry: { place: "games", label: (ui) => appWords(ui).progress, run: showProgress },
};
