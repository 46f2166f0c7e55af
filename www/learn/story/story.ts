import { html, nothing } from "lit/html.js";
import { button, entries } from "../../element/dialogs/fields.ts";
import type { Activity } from "../../element/extensions.ts";
import type { Table } from "../../element/table.ts";
import { exit, teachingOf } from "../panel.ts";
import { court, junk, vignette } from "./pictures.ts";

/** Malay words are written between asterisks. */
const withMalay = (text: string) =>
  text.split("*").map((part, i) => (i % 2 ? html`<i lang="ms">${part}</i>` : part));

function page(table: Table) {
  const { story } = teachingOf(table);
  const { name, words, sisters } = story;
  return html`
    <article class="story" tabindex="0" aria-labelledby="story-title">
      ${junk(story.junk.picture)}
      <h2 id="story-title">${story.title}</h2>
      <p>${story.junk.text}</p>
      <h3>${name.title}</h3>
      <p>${withMalay(name.text)}</p>
      <h3>${story.court.title}</h3>
      ${court(story.court.picture)}
      <p>${story.court.text}</p>
      <h3>${words.title}</h3>
      <p>${words.text}</p>
      <dl>
        ${entries(words.meanings).map(
          ([word, meaning]) =>
            html`<div><dt lang="ms">${vignette(word)}${word}</dt><dd>${meaning}</dd></div>`,
        )}
      </dl>
      <h3>${sisters.title}</h3>
      <p>${sisters.text}</p>
      <p>${sisters.route}</p>
      <p class="small">
        ${story.source}
        <span lang="en">M. Hellier, “Note on the Malay Game ‘Jongkak’”,
          <cite>Journal of the Straits Branch of the Royal Asiatic Society</cite> 49 (1907).</span>
      </p>
    </article>`;
}

export const story = (table: Table): Activity => ({
  page: () => page(table),
  panel: () =>
    html`${
      table.shows("learn")
        ? html`<div class="story-end">${button(table.words.controls.learn, () => table.open("lesson"))}${exit(table)}</div>`
        : nothing
    }`,
});
