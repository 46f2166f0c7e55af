import type { Side } from "#wasm";
import type { Match } from "../play/match.ts";
import { commands } from "./commands.ts";
import { readRow, readStores } from "./phrases.ts";
import type { Table } from "./table.ts";

/** The keys of each row, from hole 1. */
export const ROW_KEYS: Record<Side, string> = { S: "1234567890-", N: "qwertyuiop[" };

function reading({ words, narrator }: Table, match: Match, key: string): string | undefined {
  if (key === "s" || key === "n") return readRow(words, match, key === "s" ? "S" : "N");
  if (key === "c") return readStores(words, match);
  return key === "l" ? (narrator.lastMove ?? words.speech.noMove) : undefined;
}

/** Single keys, heard only while the focus is in the game. */
export function onKey(table: Table, event: KeyboardEvent) {
  const { match } = table;
  const typing = (event.target as Element).matches("input, textarea, select");
  const modified = event.altKey || event.ctrlKey || event.metaKey;
  if (!match || typing || modified || event.repeat || event.defaultPrevented) return;
  if (table.dialog || table.activity?.page?.() || table.options.keys === "off") return;
  // On some keyboards the digits need Shift.
  const key = /^Digit(\d)$/.exec(event.code)?.[1] ?? event.key.toLowerCase();
  const [south, north] = [ROW_KEYS.S, ROW_KEYS.N].map((keys) => [...keys].indexOf(key) + 1);
  const hole = south || north;
  const read = reading(table, match, key);
  const command = table.activity ? undefined : commands(table, match).find((each) => each.key === key);
  if (hole && hole <= match.screen.state.south.length) {
    table.press(`${north || `${match.people}` === "N" ? "N" : "S"}${hole}`);
  } else if (read) table.narrator.say(read);
  else if (command) command.enabled && command.run();
  else return;
  event.preventDefault();
  event.stopPropagation();
}
