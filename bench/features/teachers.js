// A teacher's work, for a year group and for a whole school.
import { CONSTANT, dice, feature, source, times } from "../harness.js";
import { newPage } from "../page.js";

const SYLLABLES = "ai na ba la chen de vi e ko fa rid gi ta ha im ran ka lim ma ya".split(" ");

function names(count) {
  const roll = dice(count);
  const word = () => times(4, () => SYLLABLES[roll(SYLLABLES.length)]).join("");
  return times(count, () => `${word()} ${word()}`.replace(/\b./g, (letter) => letter.toUpperCase()));
}

/** Runs in the page. Playwright's own `fill` types, which costs more than the page's work. */
function paste(box, value) {
  Object.assign(box, { value }).dispatchEvent(new Event("input"));
}

/** Runs in the page. Presses each control, and lets that be drawn. */
async function click(selectors) {
  for (const selector of selectors) {
    document.querySelector(selector).click();
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  }
}

/** The mean cost of steps, each of which is some presses. The garbage of what came before is not theirs. */
async function costOfEach({ page, session, cost }, steps) {
  await session.send("HeapProfiler.collectGarbage");
  return (await cost(() => page.evaluate(click, steps.flat()))) / steps.length;
}

feature("class list", "page", [100, "pupils"], async ({ browser, url, size, report }) => {
  const opened = await newPage(browser);
  const { page, cost, shown } = opened;
  const list = names(size).map((name, row) =>
    [row + 1, name, "LP"[row % 2], `p${row}@school.example`].join("\t"),
  );
  await page.goto(`${url}/teachers.html#tournament/new`).then(() => shown("textarea"));
  const pasting = () =>
    page.locator("textarea").evaluate(paste, ["No\tName\tSex\tEmail", ...list].join("\n"));
  report("paste", await cost(() => pasting().then(() => shown(".found"))));
  const rows = times(30, (row) => [`.found tbody tr:nth-child(${row + 2}) input`]);
  report("untick one", await costOfEach(opened, rows), CONSTANT);
});

feature("tournament", "page", [100, "players"], async ({ browser, url, size, report }) => {
  const opened = await newPage(browser);
  const { page, cost, costOfPress, shown } = opened;
  await page.goto(`${url}/teachers.html#tournament/new`);
  await page.locator("textarea").evaluate(paste, names(size).join("\n"));
  await shown(".found");
  report("pair round 1", await costOfPress(page.locator(".next .primary"), () => shown("button.table")));
  const results = times(10, (table) => [`.tables li:nth-child(${table + 1}) button`, '[data-result="S"]']);
  report("enter a result", await costOfEach(opened, results), CONSTANT);
  report(
    "standings",
    await cost(() =>
      page
        .locator('.tabs [href$="standings"]')
        .click()
        .then(() => shown(".standings")),
    ),
  );
});

feature("result codes", "page", [100, "codes"], async ({ browser, url, size, report }) => {
  const { readAssignment } = await source("www/features/assignment/assignment.ts");
  const { codeOf } = await source("www/features/assignment/result-code.ts");
  const { page, costOfPress, shown, button } = await newPage(browser);
  await page.goto(`${url}/teachers.html#assign/new`);
  await page.getByRole("checkbox", { name: "All: Lessons" }).check();
  await button("Get the link").click();
  await shown("textarea");
  const assignment = readAssignment(page.url().split("/").at(-1));
  const roll = dice(size);
  const lines = names(size).map((name, pupil) => {
    const marks = assignment.tasks.map(() => roll(6));
    return `[14/03, 21:05] ${name}: ${codeOf(assignment, { pupil: `${100_000 + pupil}`, marks })}`;
  });
  await page.locator("textarea").last().evaluate(paste, lines.join("\n"));
  report(
    "read a chat",
    await costOfPress("Add results", () => shown(`.register tbody tr:nth-child(${size})`)),
  );
  report("export", await costOfPress("Export spreadsheet", () => page.waitForEvent("download")));
});
