// What she can tell her friends of the day's puzzle. It names no hole and no goal.
import { menusWords } from "#words/menus";
import type { Reader } from "../../lib/words/words.ts";

const MARKS = { wrong: "🟤", hint: "💡", right: "🟢" };
const MOST_MARKS = 12;

/** A try that failed, a hint, or the try that solved it. */
export type Mark = keyof typeof MARKS;

/** `day` is counted from 1970, and `days` is her streak. */
export function dailyLine(reader: Reader, day: number, marks: readonly Mark[], days: number, link?: string) {
  const { daily } = menusWords(reader);
  const date = new Date(day * 86_400_000).toISOString().slice(0, 10);
  const shown = marks.slice(-MOST_MARKS).map((mark) => MARKS[mark]);
  const tries = (marks.length > MOST_MARKS ? "…" : "") + shown.join("");
  return [
    `Congkak · ${daily.title} ${date}`,
    tries,
    marks.includes("hint") && daily.hinted,
    days > 1 && daily.streak(days),
    link,
  ]
    .filter(Boolean)
    .join(" · ");
}
