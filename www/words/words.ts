import english, { type teaching } from "./languages/en.ts";

/** Every string of one language. English sets the shape, so a missing string fails the type check. */
export type Words = typeof english;

/** The strings of the lessons, puzzles, review and story, which are fetched with those parts. */
export type Teaching = typeof teaching;

/** Text that follows a change of language. */
export type Text = (words: Words) => string;

export { english };

/** The first of these language tags that we speak. Parsing also brings `tl` to `fil`, and `in` to `id`. */
export function spoken(...tags: readonly (string | null | undefined)[]): string | undefined {
  const code = (tag: string) => {
    const [primary = ""] = tag.trim().split(/[-_]/);
    return /^[a-z]{2,3}$/i.test(primary) ? new Intl.Locale(primary).language : "";
  };
  return tags.map((tag) => code(tag ?? "")).find((each) => LANGUAGES.includes(each));
}

export async function loadWords(language: string): Promise<Words> {
  return language === "en" ? english : (await import(`./languages/${language}.ts`)).default;
}

/** A language's name for itself. */
export const nameOf = (language: string) =>
  new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
