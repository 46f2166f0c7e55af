// Every screen, and how to reach it. screens.spec.js walks this list, so a new screen needs only an entry.

import { THROWN } from "./learn-support.js";
import { CLOSE, COMEBACK } from "./match-support.js";
import { farAway } from "./online-support.js";
import {
  button,
  expect,
  findInMenu,
  fromMenu,
  hole,
  newGame,
  notice,
  open,
  openMenu,
  openNewGame,
  openReport,
  playOn,
  startGame,
} from "./support.js";

/** South's hole 7 ends the round, and three of her holes burn. */
export const LAST_CHOICE = "0,0,0,0,0,0,1/29/1,0,0,0,0,0,0/67/S";

const TWO = { north: "human", from: LAST_CHOICE };
const REVIEW = { north: "human", record: THROWN, review: "" };
const ANALYSIS = { north: "human", record: THROWN, analysis: "" };

const menu = (item) => (page) => fromMenu(page, item);
const lift = (name) => (page) => hole(page, name).and(page.locator("[data-legal]")).click();
const byTitle = (title) => (page) => page.getByTitle(title, { exact: true }).click();
const byText = (text) => (page) => page.getByRole("dialog").getByText(text).click();
const fill = (label, text) => (page) => page.getByLabel(label).fill(text);
const tick = (label) => (page) => page.getByLabel(label).check();
const dealt = (page) => expect(page.getByRole("dialog")).toHaveCount(0);
const withoutParts = (name) => async (page) => {
  const entry = await findInMenu(page, name);
  await page.route(/part-/, (route) => route.abort());
  await entry.click();
  await notice(page).waitFor();
  await page.unroute(/part-/);
};
const INVITE = [menu("Play far away"), "Invite"];
const anybody = (page) => page.locator(".anybody button").click();
const SAVE_ONE = [lift("S1"), newGame, dealt];
const inMenu = (item) => ({ name: item, way: [menu(item)], sign: `dialog h2:text-is("${item}")` });

/**
 * - `given`: the app's URL parameters. The speed is instant unless they say otherwise.
 * - `way`: the steps from there, each a button's English name or a function of the page. They are taken on a
 *   phone and in English; the walk then changes the size and the language in place, as a player can.
 * - `sign`: a selector that matches once the screen is there.
 * - `dialog`: its name in `DIALOGS`, if it has one.
 * - `start`: a function of the page to use instead of opening the app, for a screen that needs a server.
 */
export const SCREENS = [
  { name: "the first screen", sign: "[data-legal]" },
  {
    name: "every control",
    given: { controls: "all", rounds: 0 },
    way: [lift("S1")],
    sign: ".round:not(.offer)",
  },
  { name: "face to face", given: { north: "human", layout: "face-to-face" }, sign: ".far" },
  {
    name: "sowing by hand",
    given: { sowing: "hand", speed: 0.01 },
    way: [lift("S1")],
    sign: '.status:has-text("by themselves")',
  },
  { name: "a round's summary", given: TWO, way: [lift("S7")], sign: '[part="summary"]' },
  { name: "the result", given: { from: LAST_CHOICE, rounds: 1 }, way: [lift("S7")], sign: '[part="result"]' },
  {
    name: "the result, with its chart and highlights",
    given: { record: COMEBACK, north: "1" },
    way: [openReport],
    sign: ".report[data-settled] .turning",
  },
  {
    name: "the result of two people with names",
    given: { north: "human", from: CLOSE, rounds: 1 },
    way: [
      openNewGame,
      fill("Your name", "Nur Aisyah"),
      fill("Friend's name", "Kavitha"),
      startGame,
      dealt,
      playOn,
    ],
    sign: '.totals:has-text("Kavitha")',
  },
  {
    name: "Scores",
    dialog: "scores",
    given: { from: LAST_CHOICE, rounds: 1 },
    way: [lift("S7"), (page) => page.locator(".round:not(.offer)").click()],
    sign: "dialog table",
  },
  { name: "Play", dialog: "newGame", given: { server: "/" }, way: [openNewGame], sign: "dialog .opponents" },
  { name: "Play, for two", given: TWO, way: [openNewGame], sign: "dialog .check" },
  {
    name: "the rules behind Change",
    way: [openNewGame, tick("Fair pair"), "Change", byText("Rules one by one")],
    sign: "dialog details[open]",
  },
  { name: "Menu", dialog: "menu", way: [openMenu], sign: "dialog .doors" },
  { name: "My games", way: [openMenu, byText("My games")], sign: "dialog .ways" },
  inMenu("How to play"),
  inMenu("Settings"),
  { ...inMenu("Language"), dialog: "languages" },
  inMenu("Keys"),
  inMenu("Share or load a game"),
  inMenu("Saved games"),
  inMenu("Your data"),
  { name: "erasing her data", way: [menu("Your data"), "Erase…"], sign: 'dialog [aria-disabled="false"]' },
  {
    name: "Saved games, with several",
    given: { rules: "congklak" },
    way: [...SAVE_ONE, ...SAVE_ONE, menu("Saved games")],
    sign: ".saved + .saved",
  },
  { name: "a part that did not load", way: [withoutParts("Lessons")], sign: "dialog .notice" },
  {
    name: "Saved games, with one deleted",
    start: async (page) => {
      for (const record of ["holes=11 S1 N2", THROWN, "rules=dakon S1"])
        await open(page, { record, north: "human" });
    },
    way: [menu("Saved games"), "Delete"],
    sign: ".saved.deleted",
  },
  { ...inMenu("Resign"), given: TWO },

  { name: "the voyage's map", way: [menu("Voyage")], sign: ".sea-chart" },
  { name: "a voyage's game", given: { voyage: "" }, way: ["Play here"], sign: ".in-port" },

  { name: "a lesson", given: { lesson: "store" }, way: [lift("S3")], sign: '[data-outcome="wrong"]' },
  { name: "the lessons", given: { lesson: "store" }, way: [byTitle("Lessons")], sign: "dialog .units" },
  { name: "a puzzle", given: { puzzle: "1" }, sign: ".coach" },
  { name: "a rated puzzle", given: { puzzle: "rated" }, sign: ".says small" },
  {
    name: "about a puzzle",
    given: { puzzle: "1" },
    way: [byTitle("Puzzles")],
    sign: "dialog details .units",
  },
  { name: "a review", given: REVIEW, way: ["Forward"], sign: ".comment .button" },
  { name: "a review's moves", given: REVIEW, way: ["Moves"], sign: "dialog .moves" },
  { name: "a mistake to try again", given: { ...REVIEW, review: "mistakes" }, sign: ".mistakes small" },
  {
    name: "her progress",
    given: { rules: "dakon", holes: 3, rounds: 1, north: "1" },
    way: [(page) => playOn(page), openReport, "My progress"],
    sign: ".progress .lead",
  },
  { name: "more in a review", given: REVIEW, way: ["More"], sign: "dialog .menu" },
  { name: "setting up a position", given: REVIEW, way: ["More", "Set up a position"], sign: ".set-up" },
  { name: "a drill", given: { drill: "capture-5" }, sign: ".answers button" },
  { name: "the drills", given: { drill: "" }, way: [byTitle("Congak drills")], sign: "dialog .units" },
  { name: "the analysis board", given: ANALYSIS, sign: '.board-note[data-sure="true"]' },
  { name: "more in an analysis", given: ANALYSIS, way: ["More"], sign: "dialog .sample" },
  {
    name: "what beats what",
    given: { ...ANALYSIS, record: "S1 N1 S2 N2" },
    way: ["Why?"],
    sign: 'dialog [data-tone="good"]',
  },
  { name: "the position editor", given: ANALYSIS, way: ["Set up"], sign: ".editing" },
  {
    name: "the position editor's rules",
    given: ANALYSIS,
    way: ["Set up", "North chooses…", byText("Board size")],
    sign: "dialog details[open]",
  },
  { name: "a replay", given: { record: THROWN, replay: "" }, sign: ".replay" },
  { name: "the story", given: { story: "" }, sign: ".story" },

  {
    name: "playing far away",
    given: { online: "" },
    start: farAway(),
    way: [...INVITE, (page) => page.locator(".qr").waitFor(), "Close", menu("Play")],
    sign: ".open-game[data-standing]",
  },
  { name: "waiting for anybody", start: farAway(), way: [menu("Play far away"), anybody], sign: ".notice" },
  {
    name: "a game with a stranger, called off",
    start: farAway({ seeker: true }),
    way: [
      menu("Play far away"),
      anybody,
      (page) => button(page, "Greet").waitFor(),
      menu("Call off the game"),
    ],
    sign: ".live .primary",
  },
  { name: "an invitation", start: farAway(), way: INVITE, sign: ".qr" },
  { name: "a live game", start: farAway({ seated: true }), sign: ".clock:not(:empty)" },
  { name: "greetings", start: farAway({ seated: true }), way: ["Greet"], sign: "dialog .menu" },
  { name: "a live game's menu", start: farAway({ seated: true }), way: [openMenu], sign: "dialog .menu" },
  {
    name: "a live game's end",
    start: farAway({ seated: true }),
    way: [menu("Resign"), "Resign the match"],
    sign: ".live .primary",
  },
  {
    name: "a tournament's code",
    start: farAway(),
    way: [menu("Play far away"), "Join a tournament by its code", "Next"],
    sign: ".pupil .warning:not(:empty)",
  },

  { name: "the kiosk at rest", given: { kiosk: "", speed: 0.01, idle: 999 }, sign: ".attract" },
  {
    name: "a game on the kiosk",
    given: { kiosk: "", speed: 0.01, idle: 999 },
    way: ["Two players"],
    sign: ".far .toolbar",
  },
];

export async function reach(page, { given, start, way = [], sign }) {
  await page.setViewportSize({ width: 360, height: 640 });
  await (start ? start(page) : open(page, { speed: "instant", ...given }));
  for (const step of way) await (typeof step === "string" ? button(page, step).last().click() : step(page));
  await expect(page.locator(sign).first()).toBeAttached();
}
