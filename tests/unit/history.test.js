import { expect, test } from "vitest";
import { Game } from "#wasm";
import { slipInstead, takeBack } from "../../www/play/history.ts";
import { fromFragment, recordInText, toFragment } from "../../www/play/links.ts";
import { cases } from "./support.js";

test("undo goes back past the computer's choices, and past both of a pair", () => {
  const game = new Game("S1 N1 S2 N3");
  expect(takeBack(game, ["S"])).toEqual(["S2", "N3"]);
  expect(takeBack(game, ["S", "N"])).toEqual(["S1", "N1"]);
  expect(takeBack(game, ["S", "N"])).toEqual([]);
});

test("slips are numbered from the choice, one after another", () => {
  const game = new Game("holes=3 from=4,0,x/5/0,0,3/6/S");
  const slippery = (events) => events.find(({ slip }) => slip);
  const rest = slipInstead(game, slippery(game.act("S1")));
  expect(rest[0]).toMatchObject({ type: "slip", hole: "S3" });
  slipInstead(game, slippery(rest));
  expect(game.actions).toEqual(["S1x2x3"]);
  expect(game.state.stores).toEqual([6, 8]);
});

test("every record survives a link, however the link is escaped", () => {
  for (const { record, state } of [...cases("records"), ...cases("corners")]) {
    const link = new URL(toFragment(record), "https://museum.example/?north=2");
    const texts = [
      fromFragment(link.hash),
      recordInText(` ${link}\n`),
      fromFragment(`#${encodeURIComponent(record)}`),
    ];
    for (const text of texts) expect(new Game(text).state).toEqual(state);
  }
  expect(recordInText("https://museum.example/?record=S1+N2")).toBe("S1 N2");
  expect(fromFragment("#S1%,N2&")).toBe("S1%,N2&");
});
