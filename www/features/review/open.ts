import { openPanel } from "../../game/activity/panel.ts";
import type { Opening, Ui } from "../../game/element/ui.ts";
import { Mistakes } from "./mistakes.ts";
import { replay } from "./replay.ts";
import styles from "./review.css";
import { Review } from "./review.ts";

export const openReview = (ui: Ui, opening: Opening) =>
  openPanel(
    ui,
    opening,
    styles,
    (stage) => new (opening.value.endsWith("mistakes") ? Mistakes : Review)(ui, stage, opening),
  );

export const openReplay = (ui: Ui, opening: Opening) =>
  openPanel(ui, opening, styles, (stage) => replay(ui, stage, opening.record));
