// A language is one file, but its lessons, review and story must stay out of the first download.
import { basename, join } from "node:path";
import { root } from "../shell.js";

/**
 * Makes two modules of each language file, by importing it under two suffixes. Each loses the export
 * that only the other uses.
 * @param {string[]} languages
 * @returns {import("esbuild").Plugin}
 */
export const wordsInTwoParts = (languages) => ({
  name: "words-in-two-parts",
  setup(build) {
    build.onLoad({ filter: /[\\/]words[\\/]languages[\\/]/ }, ({ path, suffix }) =>
      suffix ? undefined : { contents: `export { default } from "./${basename(path)}?play";` },
    );
    build.onResolve({ filter: /^#teaching$/ }, ({ path }) => ({ path, namespace: "words" }));
    build.onLoad({ filter: /^#teaching$/, namespace: "words" }, () => ({
      contents: `${languages.map((code) => `import { teaching as ${code} } from "./${code}.ts?teaching";`).join("")}
        export default { ${languages} };`,
      resolveDir: join(root, "www/words/languages"),
    }));
  },
});
