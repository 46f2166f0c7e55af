// What the bundler supplies.

/** False under `trunk serve`. */
declare const RELEASE: boolean;

/** The codes of the files in words/languages/. */
declare const LANGUAGES: readonly string[];

declare module "*.css" {
  const text: string;
  export default text;
}
