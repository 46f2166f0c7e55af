import { gzipSync } from "node:zlib";
import { fail } from "../shell.js";
import { read } from "./site.js";

/** The most that playing the computer may cost to download, gzipped. */
const LIMIT = 150_000;

const measure = (/** @type {string[]} */ files) =>
  Promise.all(files.map(async (name) => ({ name, bytes: gzipSync(await read(name)).length })));

/**
 * Prints what a first visit downloads, in the language that costs most.
 * @param {{ needed: string[], languages: string[] }} files
 */
export async function reportSize({ needed, languages }) {
  const rows = await measure(needed);
  const bytes = Math.max(...(await measure(languages)).map(({ bytes }) => bytes));
  rows.push({ name: "the largest translation", bytes });
  const total = rows.reduce((sum, { bytes }) => sum + bytes, 0);
  rows.push({ name: `gzipped, to play the computer (limit ${LIMIT / 1000} KB)`, bytes: total });
  for (const { name, bytes } of rows) console.log(`${(bytes / 1000).toFixed(1).padStart(7)} KB  ${name}`);
  if (total > LIMIT) fail("The download is over its limit.");
}
