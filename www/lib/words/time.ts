// Dates and lengths of time. Browsers have none in Jawi, and would give Malay in Roman letters.
import { directionOf } from "./format.ts";

const JAWI_UNITS = { second: "ساعت", minute: "مينيت", hour: "جم", day: "هاري" };

const isJawi = (language: string) => directionOf(language) === "rtl";

/** Making a format takes far longer than using it, and a list may have hundreds of dates. */
const formats = new Map<string, Intl.DateTimeFormat>();

export function dateAndTime(language: string, at: number) {
  const style = isJawi(language)
    ? ({ dateStyle: "short", hourCycle: "h23" } as const)
    : ({ dateStyle: "medium" } as const);
  const format = formats.get(language) ?? new Intl.DateTimeFormat(language, { ...style, timeStyle: "short" });
  formats.set(language, format);
  return isJawi(language) ? `\u2066${format.format(at)}\u2069` : format.format(at);
}

export function dateAlone(language: string, at: number) {
  const date = new Date(at).toLocaleDateString(language, {
    dateStyle: isJawi(language) ? "short" : "medium",
  });
  return isJawi(language) ? `\u2066${date}\u2069` : date;
}

export function lengthOfTime(
  language: string,
  count: number,
  unit: keyof typeof JAWI_UNITS,
  unitDisplay: "long" | "short",
) {
  const parts = new Intl.NumberFormat(language, { style: "unit", unit, unitDisplay }).formatToParts(count);
  return parts
    .map(({ type, value }) => (type === "unit" && isJawi(language) ? JAWI_UNITS[unit] : value))
    .join("");
}

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** A time in its largest unit of which there are at least `least`, rounded down. */
export function duration(
  language: string,
  seconds: number,
  least = 1,
  unitDisplay: "long" | "short" = "long",
) {
  const [unit, length] = UNITS.find(([, length]) => seconds >= least * length) ?? ["second", 1];
  return lengthOfTime(language, Math.floor(seconds / length), unit, unitDisplay);
}
