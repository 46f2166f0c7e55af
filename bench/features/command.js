// The `congkak` command. A time is all of it: starting, reading, working and printing.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Game } from "#wasm";
import { root } from "../../scripts/shell.js";
import { longRecord } from "../../tests/long-record.js";
import { dice, feature, program, randomPlay, runTimed, sum, times } from "../harness.js";

const congkak = (line, input) => runTimed([program("congkak"), ...line.split(" ")], input);

export const solved = readFileSync(join(root, "tests/fixtures/solved.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line).record);

feature("records", "command", [84, "lines"], ({ size, report }) => {
  const lines = (make) => times(size, make).join("\n");
  const endings = lines((line) => solved[line % solved.length]);
  report(
    "replay",
    congkak(
      "replay",
      lines((seed) => randomPlay("rounds=3", seed).record),
    ).ms,
  );
  for (const line of ["perft 4", "best --level 3", "solve"]) report(line, congkak(line, endings).ms);
  report(
    "opening",
    congkak(
      "opening",
      lines(() => "rules=congkak holes=3"),
    ).ms,
  );
});

/** Undecided positions with one side choosing, from random rounds: about one in twenty of each. */
function undecided(rules, count) {
  const [records, roll] = [[], dice(23)];
  for (let seed = 0; records.length < count; seed++) {
    const game = new Game(`rules=${rules} rounds=1`);
    for (const action of randomPlay(game.record, seed).actions) {
      game.act(action);
      const { choose, hands, stores } = game.state;
      if (choose.length === 1 && sum(hands) === 0 && Math.max(...stores) <= 49 && roll(997) < 50)
        records.push(game.record);
    }
    game.free();
  }
  return records.slice(0, count);
}

/** The time by the clock on the wall, which more cores shorten. */
function waitFor(line, input) {
  const began = performance.now();
  const ran = congkak(line, input);
  return { ...ran, wall: performance.now() - began };
}

feature("proofs", "command", [], ({ report }) => {
  for (const [rules, hard] of [
    ["congkak", "holes=8 from=4,4,0,13,1,0,1,1/22/11,2,2,1,28,2,3,5/28/S"],
    ["malaysia", "from=4,3,7,10,6,4,0/8/2,5,22,3,1,0,12/11/N"],
  ]) {
    const compare = (name, line, input) => {
      const [one, two] = [1, 2].map((threads) => waitFor(`${line} --threads ${threads}`, input));
      const against = { name: "one core", ms: one.wall };
      report(`${rules}: ${name}, on two cores`, two.wall, { against, limit: 1 / 1.7 });
      return one;
    };
    const records = undecided(rules, 500).join("\n");
    const { stdout, ms } = compare("500 positions", "solve --totals --nodes 5000000", records);
    const answers = stdout.trim().split("\n").map(JSON.parse);
    const proved = answers.filter(({ totals }) => !totals.some(Array.isArray));
    report(`${rules}: every total in ${proved.length} of them`, ms);
    compare("one hard position", "solve --totals", `rules=${rules} ${hard}`);
  }
});

feature("long match", "command", [90, "rounds"], ({ size, report }) => {
  report("replay", congkak("replay", longRecord(Game, { rounds: size })).ms);
});

feature("arena", "command", [100, "rounds"], ({ size, report }) => {
  report("level 3 against 2", congkak(`arena 3 2 --rounds ${size}`).ms);
});

feature("fair starts", "command", [2, "starts"], ({ size, report }) => {
  report("find", congkak(`starts --count ${size}`).ms);
});

feature("puzzles", "command", [96, "puzzles"], ({ size, report }) => {
  report("find, prove and rate", congkak(`puzzles --count ${size} --seed 1`).ms);
});

/** The rounds of a seeded Swiss tournament, in which a tenth of the games are drawn. */
function pairRounds(players, rounds) {
  const [tournament, roll] = [
    { system: "swiss", players: times(players, String), results: [] },
    dice(players),
  ];
  return times(rounds, () => {
    const input = JSON.stringify(tournament);
    const { stdout, ms } = congkak("pair", input);
    const answer = JSON.parse(stdout);
    const result = () => (roll(10) ? "SN"[roll(997) % 2] : "draw");
    tournament.results.push(answer.pairs.map(([south, north]) => ({ south, north, result: result() })));
    return { input, ms, ...answer };
  });
}

// Every two players are weighed against each other.
feature("tournament", "command", [100, "players"], ({ size, report }) => {
  report("pair five rounds", sum(pairRounds(size, 5).map(({ ms }) => ms)), { job: 100 });
});

feature("pairing", "command", [], ({ report }) => {
  const { input, ms, pairs, standings } = pairRounds(256, 4).at(-1);
  const folder = join(root, "target/networkx");
  if (!existsSync(folder))
    runTimed(["python3", "-m", "pip", "install", "--quiet", "--target", folder, "networkx==3.4.2"]);
  const weights = runTimed(
    "cargo run --quiet -p congkak-tournament --example swiss_weights".split(" "),
    input,
  );
  // The graph's vertices go by points, and then by seeding.
  const ranked = standings
    .toSorted((a, b) => b.points - a.points || a.player - b.player)
    .map(({ player }) => player);
  const ours = JSON.stringify(pairs.map((both) => both.map((player) => ranked.indexOf(player))));
  const peer = runTimed(["python3", "bench/peers/matching.py", folder], `${weights.stdout}${ours}\n`);
  report("round 4 of 256 players", ms, {
    against: { name: "NetworkX", ms: Number(peer.stdout) },
    limit: 0.1,
  });
});
