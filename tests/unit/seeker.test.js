// The page's search for anybody, against a scripted server and clock.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Anybody } from "../../www/features/online/anybody.ts";
import { Secrets } from "../../www/features/online/secrets.ts";
import { Seeker } from "../../www/features/online/seeker.ts";
import { asPlayed } from "../../www/features/online/strangers.ts";
import { ServerError } from "../../www/lib/request.ts";
import { memoryStorage } from "./memory-storage.js";
import "./support.js";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers().unstubAllGlobals());
const seconds = (count) => vi.advanceTimersByTimeAsync(1000 * count);

/** A browser, whose tabs share its storage, and the server that it asks. */
function browser() {
  const [storage, seats] = [memoryStorage(), []];
  const server = {
    address: "server",
    sent: [],
    /** The view of each secret's game. */
    games: new Map(),
    async post(path, secret) {
      server.sent.push({ path, secret });
      if (server.fault) throw server.fault;
      return { game: server.games.has(secret) ? "ID" : null };
    },
    get: async (_, secret) => server.games.get(secret),
    paths: () => server.sent.splice(0).map(({ path }) => path),
    give: (view) => server.games.set(server.sent.at(-1).secret, { you: "N", ...view }),
  };
  function tab() {
    const own = { hidden: false, found: [], gaveUp: [] };
    const seeks = new Secrets({ host: { storage } }, "server", "seek:", () => "");
    const seeker = new Seeker(server, seeks, {
      changed() {},
      found: (seat) => own.found.push(seat.side) && seats.push(seat),
      gaveUp: (cause) => own.gaveUp.push(cause?.code),
      seatOf: (secret) => seats.find((seat) => seat.secret === secret),
      isHidden: () => own.hidden,
    });
    return Object.assign(own, { seeker });
  }
  const seeking = () => {
    const opened = tab();
    opened.seeker.start();
    return opened;
  };
  return { server, storage, tab, seeking };
}

test("two tabs are one seeker, and both are told of her game", async () => {
  const { server, storage, seeking } = browser();
  const tabs = [seeking(), seeking()];
  await seconds(3);
  expect(new Set(server.sent.map(({ secret }) => secret)).size).toBe(1);
  server.give();
  await seconds(3);
  expect(tabs.map(({ found }) => found)).toEqual([["N"], ["N"]]);
  expect([storage.names("seek:"), server.paths().includes("seeks/cancel")]).toEqual([[], false]);
});

test("a cancel stops every tab, and calls off a game that was made just before it", async () => {
  const { server, seeking } = browser();
  const tabs = [seeking(), seeking()];
  await seconds(0.5);
  server.give();
  server.paths();
  tabs[0].seeker.cancel();
  await seconds(5);
  expect(new Set(server.paths())).toEqual(new Set(["seeks/cancel", "games/ID/withdraw?since=0"]));
  expect(tabs.flatMap(({ found, seeker }) => [...found, seeker.isOn])).toEqual([false, false]);
});

test("seeking again before a cancel has arrived, she is still the same seeker", async () => {
  const { server, seeking } = browser();
  const { seeker } = seeking();
  server.fault = new ServerError("unreachable", true);
  await seconds(1);
  expect(seeker.trouble.code).toBe("unreachable");
  seeker.cancel();
  await seconds(1);
  server.fault = undefined;
  seeker.start();
  await seconds(10);
  expect(new Set(server.sent.map(({ secret }) => secret)).size).toBe(1);
  expect([seeker.isOn, seeker.trouble, server.paths().at(-1)]).toEqual([true, undefined, "seeks"]);
});

test("a game that was called off while she was away is passed over", async () => {
  const { server, seeking } = browser();
  const { found } = seeking();
  server.give({ strangers: { calledOff: true } });
  await seconds(4);
  expect([found, new Set(server.sent.map(({ secret }) => secret)).size]).toEqual([[], 2]);
  server.give({ you: "S" });
  await seconds(1);
  expect(found).toEqual(["S"]);
});

test("a page that has been hidden for a minute offers nobody a game until it is seen", async () => {
  const { server, seeking } = browser();
  const tab = Object.assign(seeking(), { hidden: true });
  await seconds(120);
  expect(server.paths().slice(-2)).toEqual(["seeks", "seeks/cancel"]);
  tab.hidden = false;
  await seconds(1);
  expect(server.paths()).toEqual(["seeks"]);
});

test("she is told when nobody is about, and the search ends after ten minutes or a refusal", async () => {
  const { server, seeking } = browser();
  const { seeker, gaveUp } = seeking();
  await seconds(59);
  expect(seeker.isLong).toBe(false);
  await seconds(540);
  expect([seeker.isLong, gaveUp]).toEqual([true, []]);
  await seconds(3);
  expect([seeker.isOn, gaveUp, server.paths().at(-1)]).toEqual([false, [undefined], "seeks/cancel"]);
  server.fault = new ServerError("outside-classroom", false);
  seeker.start();
  await seconds(5);
  expect([gaveUp[1], server.paths()]).toEqual(["outside-classroom", ["seeks"]]);
});

test("only a page that opens at once goes on with a seek, and an old one is forgotten", async () => {
  const { storage, tab, seeking } = browser();
  const { seeker } = seeking();
  expect(tab().seeker.wasInterrupted()).toBe(true);
  await seconds(31);
  expect(tab().seeker.wasInterrupted()).toBe(false);
  seeker.cancel();
  expect(tab().seeker.wasInterrupted()).toBe(false);
  await seconds(661);
  expect([tab().seeker.wasInterrupted(), storage.names("seek:")]).toEqual([false, []]);
});

test("a kiosk, an assignment and an exhibit neither offer a seek nor go on with one", () => {
  vi.stubGlobal("window", globalThis).stubGlobal("parent", globalThis);
  const { server, storage, seeking } = browser();
  seeking();
  server.paths();
  const app = { host: { storage, turns() {} }, settings: { shows: () => true } };
  const within = (ui) => new Anybody({ ui: { ...app, ...ui }, server, seats: {} });
  expect(within({}).isOffered).toBe(true);
  for (const ui of [
    { host: { storage, kiosk: true } },
    { settings: { shows: () => false } },
    { exhibit: {} },
  ]) {
    const anybody = within(ui);
    anybody.start();
    anybody.resume();
    expect([anybody.isOffered, server.paths()]).toEqual([false, []]);
  }
});

test("a called-off game reaches the board without the end of its record, whole or as news", () => {
  const strangers = { calledOff: true };
  const whole = { at: 2, record: "opening=alternate S2 Ntimeout", strangers };
  expect(asPlayed(whole)).toEqual({ at: 1, record: expect.stringMatching(/ S2$/), strangers });
  expect(asPlayed({ at: 2, actions: ["S2", "Ntimeout"], strangers })).toMatchObject({
    at: 1,
    actions: ["S2"],
  });
  const lost = { ...whole, strangers: { calledOff: false } };
  expect(asPlayed(lost)).toBe(lost);
});
