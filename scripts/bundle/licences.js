// licences.txt: the notices of the libraries inside the scripts and the wasm, or inside the programs.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { TARGET } from "../setup/versions.js";
import { ask, root } from "../shell.js";
import { bundledPackages } from "./rolldown.js";
import { FEATURE_WASMS, write } from "./site.js";

const INTRODUCTION = `Congkak is licensed under MIT OR Apache-2.0.

It contains parts of Rust's standard library (MIT OR Apache-2.0, Copyright (c) The Rust Project
Contributors) and of the libraries below. Where a library offers a choice, its MIT licence is given.
`;

/**
 * The folders of the published crates that are linked into some of ours.
 * @param {string} ours Cargo's flags that name them.
 * @param {string} target
 */
function crates(ours, target) {
  const cargo = (/** @type {string} */ line) =>
    execFileSync("cargo", line.split(" "), { cwd: root, encoding: "utf8", maxBuffer: 1e8 });
  const tree = cargo(`tree ${ours} --target ${target} --edges normal,no-proc-macro --prefix none`);
  /** @type {{ name: string, version: string, source: string | null, manifest_path: string }[]} */
  const packages = JSON.parse(cargo(`metadata --format-version 1 --filter-platform ${target}`)).packages;
  return packages
    .filter(({ name, version, source }) => source && tree.includes(`\n${name} v${version}`))
    .map(({ manifest_path }) => dirname(manifest_path));
}

/** @param {string} folder */
function licenceIn(folder) {
  const paths = readdirSync(folder).filter((name) => /^(licen[cs]e|copying)/i.test(name));
  const files = paths.flatMap((path) =>
    statSync(join(folder, path)).isFile()
      ? path
      : readdirSync(join(folder, path)).map((name) => join(path, name)),
  );
  const hasMit = files.some((file) => /mit/i.test(file));
  // A third file is for code that the library has taken from elsewhere.
  const chosen = files.filter((file) => !(hasMit && /apache/i.test(file)));
  if (chosen.length)
    return chosen.map((file) => readFileSync(join(folder, file), "utf8").trim()).join("\n\n");
  const stated = readFileSync(join(folder, "Cargo.toml"), "utf8").match(
    /^(license|authors|repository) = .*/gm,
  );
  return `Its package has no licence file, and states:\n${stated?.join("\n")}`;
}

/** @param {string[]} folders */
function licences(folders) {
  /** @type {Map<string, string[]>} */
  const users = new Map();
  for (const folder of folders) {
    const text = licenceIn(folder);
    users.set(text, [...(users.get(text) ?? []), basename(folder)]);
  }
  const notices = [...users].map(([text, names]) => `\n==== ${names.join(", ")} ====\n\n${text}\n`);
  return INTRODUCTION + notices.join("");
}

export async function writeLicences() {
  const inWasm = crates(`-p congkak-wasm -p ${Object.values(FEATURE_WASMS).join(" -p ")}`, TARGET);
  await write("licences.txt", licences([...[...bundledPackages].sort(), ...inWasm]));
}

export const programLicences = () =>
  licences(crates("-p congkak-cli --features server", ask("rustc", "--print", "host-tuple")));
