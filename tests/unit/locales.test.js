import { expect, test } from "vitest";
import { gameWords } from "#words/game";
import { problemsOf, readMessages } from "../../scripts/locales/read.js";
import { loadWords } from "../../www/lib/words/words.ts";

const ENGLISH = "title = Congkak\n# $n (Number)\ncount = { SEEDS($n) }\n";

function problems(source) {
  const found = [];
  const read = (text) => readMessages(text, (problem) => found.push(problem));
  const [messages, english, grammar] = [source, ENGLISH, "# $n (Number)\nSEEDS = { $n } buah"].map(read);
  return [...found, ...problemsOf(messages, english, grammar)].join("\n");
}

test.each([
  ["title = Congkak\ncount = { SEEDS($n) }", /^$/],
  ["title = Congkak", /count is missing/],
  ["titel = Congkak\ncount = { $n }", /titel is not an English message/],
  ["title = Congkak\ncount = { $m }", /\$m is not among its variables/],
  ["title = Congkak\ncount = { SEED($n) }", /SEED is not in grammar/],
  ["title = Congkak\ntitle = Again\ncount = { $n }", /title is there twice/],
  ["title = Congkak\ncount = { $n", /Expected token/],
])("the build reads %j as %s", (source, problem) => {
  expect(problems(source)).toMatch(problem);
});

test("a variant is chosen by value, then by plural rule, and a name stays a name", async () => {
  const english = gameWords({ language: "en" });
  expect([1, 2].map((n) => english.board.seeds(n))).toEqual(["1 seed", "2 seeds"]);
  expect([0, 3].map((limit) => english.scores.round(2, limit))).toEqual(["Round 2", "Round 2 of 3"]);
  expect(["you", { name: "you" }].map((who) => english.named(who))).toEqual(["You", "you"]);
  await loadWords("ms-Arab");
  expect(gameWords({ language: "ms-Arab" }).named({ name: "Aina" })).toBe("\u2068Aina\u2069");
});

test.each(LANGUAGES)(
  "%s keeps one seed and player one apart, though both variants are `one`",
  async (language) => {
    await loadWords(language);
    const { board, named } = gameWords({ language });
    const start = (text) => text.replace(/[\d\s\p{Cf}]/gu, "").slice(0, 2);
    expect(start(board.seeds(1))).toBe(start(board.seeds(2)));
    expect(start(named("one"))).toBe(start(named("two")));
  },
);
