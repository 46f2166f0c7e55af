// The parts that are fetched only when one of them is opened.
import type { ActivityName } from "../element/options.ts";
import type { Table } from "../element/table.ts";
import { Coach } from "./coach/coach.ts";
import { type Course, find } from "./coach/course.ts";
import { lessons } from "./coach/lessons.ts";
import { progressOf } from "./coach/progress.ts";
import { puzzles } from "./coach/puzzles.ts";
import panelStyles from "./panel.css";
import { announce } from "./panel.ts";
import { replay } from "./review/replay.ts";
import reviewStyles from "./review/review.css";
import { Review } from "./review/review.ts";
import storyStyles from "./story/story.css";
import { story } from "./story/story.ts";

function teach(table: Table, course: Course, value: string) {
  const unit = find(course, value, progressOf(table).read());
  if (!unit)
    return table.fail((words) => words.errors.value(course.kind, value.slice(0, 60), course.allowed));
  table.begin((match) => new Coach(table, match, course, unit));
  (table.activity as Coach).point();
}

/** Opens a part, given its attribute's value in lower case. */
export function open(table: Table, name: ActivityName, value: string) {
  const { record } = table;
  table.frame.adopt(panelStyles + reviewStyles + storyStyles);
  if (name === "lesson") teach(table, lessons, value);
  else if (name === "puzzle") teach(table, puzzles, value);
  else if (name === "review") table.begin((match) => new Review(table, match, record));
  else if (name === "replay") table.begin((match) => replay(table, match, record));
  else table.begin(() => story(table));
  // A page that has only just loaded should not start talking.
  const status = table.activity?.status?.();
  if (status && !table.host.hasAttribute(name)) announce(table, status);
}
