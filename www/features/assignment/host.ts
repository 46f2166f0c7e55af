// The app as an assignment: from a link, or packed for a learning platform. Her own game is never touched.
import { html } from "lit/html.js";
import { appWords } from "#words/app";
import { assignmentWords } from "#words/assignment";
import { panelStyles } from "../../game/activity/panel.ts";
import { styles as dialogStyles } from "../../game/element/dialogs/styles.ts";
import type { Ui } from "../../game/element/ui.ts";
import type { StoreListener } from "../../lib/store/store.ts";
import { parameters } from "../../ui/site/address.ts";
import { store, tabStorage } from "../../ui/site/site-store.ts";
import styles from "./assignment.css";
import { type Assignment, kindOf, readAssignment } from "./assignment.ts";
import { workOnDevice } from "./on-device.ts";
import { noteOpened } from "./opened.ts";
import { showPage } from "./page.ts";
import { awaitApi } from "./scorm/api.ts";
import { openPlatform } from "./scorm/platform.ts";
import { Tasks } from "./tasks.ts";
import { type Book, blankWork } from "./work.ts";

/** What an assignment needs of the page that shows it. */
export interface AssignmentPage {
  setTitle(title: () => string): void;
  keepSettings(): void;
  /** Returns what says whether it could be opened again with no signal. */
  watchReadiness?: (() => () => boolean) | undefined;
}

function trialBook(ui: Ui, { tasks }: Assignment): Book {
  let work = blankWork(tasks.length);
  return { read: () => work, write: (next) => (work = next), note: () => assignmentWords(ui).notes.trial };
}

function storageListener(ui: Ui): StoreListener {
  const once = (text: () => string) => {
    let isTold = false;
    return () => {
      if (!isTold) ui.messages.notify({ text });
      isTold = true;
    };
  };
  return {
    unreadable: once(() => appWords(ui).unreadable),
    unwritable: once(() => assignmentWords(ui).notSaved),
  };
}

/** Once the page shows, no task needs the network. Without the worker's script the computer thinks in the page. */
function fetchTasks(ui: Ui, { tasks }: Assignment) {
  const kinds = new Set(tasks.map((task) => kindOf(task)[0]));
  const parts = [...kinds].flatMap((kind) => ui.activities.code[kind === "match" ? "review" : kind] ?? []);
  return Promise.all([...parts, () => import("../../game/element/dialogs/styles.ts")].map((load) => load()));
}

/** Fetches all that the work needs, and returns what starts it. A package has `packed`, its id, and no address. */
export async function load(ui: Ui, packed: string | undefined, page: AssignmentPage) {
  const assignment = readAssignment(packed ?? parameters().get("assignment") ?? "");
  if (typeof assignment === "object") await fetchTasks(ui, assignment);
  const api = packed ? await awaitApi(window) : undefined;
  return () => {
    for (const sheet of [dialogStyles, panelStyles, styles]) ui.dom.adopt(sheet);
    page.setTitle(() => assignmentWords(ui).title);
    if (typeof assignment === "string")
      return showPage(ui, () => html`<p .textContent=${assignmentWords(ui)[assignment]}></p>`);
    const platform = api && openPlatform(ui, api, assignment, store);
    const book = parameters().has("trial") ? trialBook(ui, assignment) : platform;
    if (book) return new Tasks(ui, assignment, book).showList();
    store.listener = storageListener(ui);
    // A package's language is the teacher's choice, which a setting would override.
    if (packed) return workOnDevice(ui, assignment, store, tabStorage());
    page.keepSettings();
    noteOpened(store, assignment.id, parameters());
    workOnDevice(ui, assignment, store, tabStorage(), page.watchReadiness?.());
  };
}
