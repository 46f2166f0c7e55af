// The esbuild settings that every bundle of www/ shares.
import { readdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { transform } from "esbuild";
import { root } from "./shell.js";

/** The oldest browsers that the build supports. */
const target = ["chrome105", "firefox115", "safari16.4"];

/**
 * Styles are imported as text, for constructed style sheets, which a strict CSP allows.
 * @type {import("esbuild").Plugin}
 */
const stylesAsText = {
  name: "styles-as-text",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path), { loader: "css", minify: true, target });
      return { contents: code, loader: "text" };
    });
  },
};

/**
 * Lit notes its version in a global, and the element must leave its host's globals alone.
 * @type {import("esbuild").Plugin}
 */
const litWithoutGlobals = {
  name: "lit-without-globals",
  setup(build) {
    build.onLoad({ filter: /[\\/]lit-html\.js$/ }, async ({ path }) => {
      const code = await readFile(path, "utf8");
      return { contents: code.replace("globalThis", "{trustedTypes:globalThis.trustedTypes}") };
    });
  },
};

const languages = (await readdir(join(root, "www/words/languages"))).map((file) => basename(file, ".ts"));

/** False under `trunk serve`. */
export const release = process.env.TRUNK_PROFILE !== "debug";

/** @satisfies {import("esbuild").BuildOptions} */
export const common = {
  absWorkingDir: root,
  bundle: true,
  format: "esm",
  minify: true,
  charset: "utf8",
  legalComments: "none",
  logLevel: "warning",
  metafile: true,
  target,
  define: { RELEASE: `${release}`, LANGUAGES: JSON.stringify(languages) },
  plugins: [stylesAsText, litWithoutGlobals],
};
