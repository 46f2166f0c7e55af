// The two statements, as they are true of this copy of the site.
import { html } from "lit/html.js";
import { statementsWords } from "#words/statements";
import { type Api, pageServer } from "../../game/server/server.ts";
import { meta } from "../../lib/meta.ts";
import { forOthers } from "../../lib/own-address.ts";
import type { Page, Section } from "../../ui/page/page.ts";
import { findServer, namedServer } from "../../ui/site/site-server.ts";
import styles from "./statements.css";

/** As they stood when the page was sent, which may be long ago if it has been kept for use offline. */
const facts = {
  keepDays: Number(meta("keep-days")),
  keepUnreadDays: Number(meta("keep-unread-days")),
  contact: meta("contact"),
};

async function askServer(page: Page) {
  const health = await pageServer()
    ?.get<Api["Health"]>("health")
    .catch(() => undefined);
  if (!health) return;
  const { keepDays, keepUnreadDays, contact } = health;
  // A server elsewhere may have another operator than the site.
  const isOwn = namedServer() === "./";
  Object.assign(facts, { keepDays, keepUnreadDays });
  if (contact && (isOwn || !facts.contact)) facts.contact = contact;
  page.draw();
}

const heading = (text: string) => html`<h2 .textContent=${text}></h2>`;
const paragraph = (text: string) => html`<p .textContent=${text}></p>`;
const list = (...items: string[]) =>
  html`<ul>${items.map((text) => html`<li .textContent=${text}></li>`)}</ul>`;

function privacy(page: Page) {
  const words = statementsWords(page).privacy;
  const server = pageServer();
  const { keepDays, keepUnreadDays } = facts;
  const sent = server
    ? [
        paragraph(words.server(new URL(forOthers(server.address)).host)),
        list(words.game, words.seek, words.tournament, words.homework),
        paragraph(keepDays && keepUnreadDays ? words.kept(keepDays, keepUnreadDays) : words.keptUnknown),
        paragraph(words.deleting),
      ]
    : paragraph(words.noServer);
  return html`
    ${paragraph(words.summary)}
    ${heading(words.device)}${paragraph(words.stored)}
    ${heading(words.sent)}${sent}${paragraph(words.shared)}${paragraph(words.host)}`;
}

function accessibility(page: Page) {
  const words = statementsWords(page).access;
  return html`
    ${paragraph(words.summary)}${paragraph(words.playing)}
    ${heading(words.tested)}${list(words.axe, words.keys, words.layout, words.sight)}
    ${heading(words.untested)}${list(words.people, words.judgement, words.others)}`;
}

const STATEMENTS = { privacy, accessibility };

export const statement = (name: keyof typeof STATEMENTS): Section => ({
  async open(page) {
    page.adopt(styles);
    // The shell does not wait long for this, but to say "no server" too soon would be untrue.
    await findServer();
    void askServer(page);
    return () => {
      const words = statementsWords(page);
      return html`
        <article class="statement">
          ${STATEMENTS[name](page)}
          ${heading(words.contact)}
          ${facts.contact ? html`<p><bdi translate="no" .textContent=${facts.contact}></bdi></p>` : paragraph(words.noContact)}
        </article>`;
    };
  },
});
