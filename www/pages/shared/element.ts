// Defines <congkak-game>, and touches nothing outside it.
import { elementWith } from "../../game/element/element.ts";
import type { ActivityCode } from "../../game/element/ui.ts";

const activities: ActivityCode = {
  lesson: async () => (await import("../../features/coach/lessons.ts")).openLesson,
  puzzle: async () => (await import("../../features/coach/open-puzzle.ts")).loadPuzzles(),
  review: async () => (await import("../../features/review/open.ts")).openReview,
  replay: async () => (await import("../../features/review/open.ts")).openReplay,
  story: async () => (await import("../../features/story/open.ts")).openStory,
  drill: async () => (await import("../../features/drills/drill.ts")).openDrill,
  analysis: async () => (await import("../../features/analysis/analysis.ts")).openAnalysis,
  online: async () => (await import("../../features/online/online.ts")).open,
};

// A page may include the script twice.
if (!customElements.get("congkak-game"))
  customElements.define(
    "congkak-game",
    elementWith(activities, () => import("../../features/exhibit/exhibit.ts")),
  );
