// congkak.html: the app's page with everything inside.
import { join } from "node:path";
import { CommentNode, parse } from "node-html-parser";
import { root } from "../shell.js";
import { featureWasm } from "./bindings.js";
import { translations } from "./languages.js";
import { readPage } from "./page.js";
import { oembedLink } from "./previews.js";
import { wholeScript } from "./rolldown.js";
import { BARE_WASM, read, write } from "./site.js";
import { startGuard } from "./start-guard.js";

/** @type {import("rolldown").Plugin} */
const inlineAssets = {
  name: "inline-assets",
  resolveId: { filter: { id: /\/assets\.ts$/ }, handler: () => join(root, "www/lib/assets.inline.ts") },
};

export async function writeSingleFile() {
  const WASM = (await read(BARE_WASM)).toString("base64");
  const RATING_WASM = (await featureWasm("RATING_WASM")).toString("base64");
  const WORKER = await wholeScript("www/game/computer/worker.ts");
  const constants = { OFFLINE: false, SINGLE_FILE: true, WASM, RATING_WASM, WORKER };
  const app = await wholeScript("www/pages/app/main.ts", { constants, plugins: [inlineAssets] });
  const icon = (await read("icon.svg")).toString("base64");

  const { page, head, body } = await readPage();
  for (const element of page.querySelectorAll('link, script, [property^="og:"], [name^="twitter:"]'))
    element.remove();
  head.append(parse(`<link rel="icon" href="data:image/svg+xml;base64,${icon}">`));
  head.append(parse(oembedLink));
  for (const language of translations) {
    // There is such a file only if somebody has put it in www/public.
    const text = `${await read(`words/${language}.txt`).catch(() => "")}`.replaceAll("<", "\\u003c");
    head.append(parse(`\n<script type="text/plain" id="words/${language}.txt">\n${text}</script>\n`));
  }
  head.append(parse(`<style>${await read("page.css")}</style>`));
  // The curator's page fills this in, and so can anybody with a text editor.
  body.append(
    new CommentNode(
      ` YOUR EXHIBIT: paste its file between the two tags below. Write any "<" in it as \\u003c. `,
    ),
  );
  body.append(parse('\n<script type="application/json" id="exhibit">\n</script>\n'));
  // Two scripts, because a browser that cannot read the app's must still run the guard.
  for (const script of [await startGuard({ singleFile: true }), app]) {
    body.append(parse(`<script>${script}</script>`));
  }
  body.append(new CommentNode(`\n${await read("licences.txt")}`));
  await write("congkak.html", `${page}`);
}
