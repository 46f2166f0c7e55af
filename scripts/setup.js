// Sets up whatever is missing: what is on PATH comes first, then conda-forge, then rustup.
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { ask, fail, prependPath, root, run, searchPath, which, windows } from "./shell.js";

const RUST = "1.96.0";
const TRUNK = "0.21.14";
const TARGET = "wasm32-unknown-unknown";
const LAUNCHER = "# Runs Trunk with the tools that Congkak's set-up installed.";

/** Tools are kept for the user, so that a second clone needs no downloads. */
const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "congkak");

/** @type {string[]} */
const toolFolders = [];

/** @param {string} folder */
function use(folder) {
  toolFolders.unshift(folder);
  prependPath(folder);
}

/**
 * The first group that a pattern matches in one of the project's files.
 * @param {string} file
 * @param {RegExp} pattern
 */
const stated = (file, pattern) => pattern.exec(readFileSync(join(root, file), "utf8"))?.[1] ?? "";

function packages() {
  const installed = join(root, "node_modules", ".package-lock.json");
  const wanted = join(root, "package-lock.json");
  if (existsSync(installed) && statSync(installed).mtimeMs >= statSync(wanted).mtimeMs) return;
  run("npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund");
}

function rustIsRecent() {
  const version = ask("rustc", "--version").split(" ")[1] ?? "";
  return version.localeCompare(stated("Cargo.toml", /rust-version = "(.+)"/), "en", { numeric: true }) >= 0;
}

const rustIsReady = () =>
  rustIsRecent() && existsSync(ask("rustc", "--print", "target-libdir", "--target", TARGET));

function trunkIsReady() {
  const trunk = which("trunk");
  return !!trunk && !readFileSync(trunk).includes(LAUNCHER);
}

/** @param {string} client */
function fromConda(client) {
  const prefix = join(cache, `conda-${RUST}-${TRUNK}`);
  const finished = join(prefix, "finished");
  if (!existsSync(finished)) {
    rmSync(prefix, { recursive: true, force: true });
    const wanted = [`rust=${RUST}`, `rust-std-${TARGET}=${RUST}`, `trunk=${TRUNK}`, "binaryen"];
    run(client, "create", "--yes", "--prefix", prefix, "--override-channels", "-c", "conda-forge", ...wanted);
    writeFileSync(finished, "");
  }
  use(join(prefix, windows ? "Library/bin" : "bin"));
}

/**
 * @param {string} crate
 * @param {string} program
 * @param {string} version
 * @param {string[]} flags
 */
function cargoInstall(crate, program, version, ...flags) {
  const prefix = join(cache, `${program}-${version}`);
  use(join(prefix, "bin"));
  if (which(program)?.startsWith(prefix)) return;
  console.error(`Building ${program} once; this takes a few minutes.`);
  run("cargo", "install", crate, "--version", version, "--root", prefix, "--bin", program, ...flags);
}

/** Trunk downloads wasm-opt by itself when it is not on PATH. */
function fromRustup() {
  if (!rustIsReady()) {
    if (!which("rustup")) {
      fail(
        "Congkak needs Rust. Install rustup (https://rustup.rs), or micromamba, mamba or conda, and try again.",
      );
    }
    if (!rustIsRecent())
      fail("Your Rust is missing or too old. Run `rustup default stable` and `rustup update`.");
    run("rustup", "target", "add", TARGET);
  }
  if (!trunkIsReady()) cargoInstall("trunk", "trunk", TRUNK, "--locked", "--debug");
}

/** Makes plain `trunk` work, from where `cargo install trunk` would have put it. */
function leaveLauncher() {
  const usual = [
    join(process.env.CARGO_HOME || join(homedir(), ".cargo"), "bin"),
    join(homedir(), ".local/bin"),
  ];
  const folder = usual.find((each) => searchPath().includes(each) && existsSync(each));
  const path = toolFolders.join(delimiter);
  if (folder && !windows) {
    const script = `#!/bin/sh\n${LAUNCHER}\nPATH="${path}:$PATH" exec "${which("trunk")}" "$@"\n`;
    writeFileSync(join(folder, "trunk"), script, { mode: 0o755 });
  } else {
    console.error(`To run trunk and cargo yourself, put this first on your PATH: ${path}`);
  }
}

/** Puts Rust for wasm, Trunk and wasm-bindgen on this process's PATH, and installs the npm packages. */
export function setUp() {
  // Any value means "no colour" by convention, but Trunk refuses all except this one.
  if (process.env.NO_COLOR) process.env.NO_COLOR = "true";
  if (!windows && !which("cc")) {
    fail("Rust needs a C linker. Install one: `apt install build-essential` or `xcode-select --install`.");
  }
  const ownTrunk = trunkIsReady();
  const conda = which("micromamba", "mamba", "conda");
  if (conda && !(rustIsReady() && ownTrunk && which("wasm-opt"))) fromConda(conda);
  else fromRustup();
  const bindgen = stated("Cargo.lock", /name = "wasm-bindgen"\s+version = "(.+)"/);
  if (ask("wasm-bindgen", "--version") !== `wasm-bindgen ${bindgen}`) {
    cargoInstall("wasm-bindgen-cli", "wasm-bindgen", bindgen, "--debug");
  }
  if (!ownTrunk) leaveLauncher();
  packages();
}

/**
 * Installs Debian packages, where this user may. Says whether it could.
 * @param {string[]} names
 */
export function aptInstall(...names) {
  if (!which("apt-get") || process.getuid?.() !== 0) return false;
  process.env.DEBIAN_FRONTEND = "noninteractive";
  run("apt-get", "update", "-qq");
  run("apt-get", "install", "-y", "-qq", "--no-install-recommends", ...names);
  return true;
}

/** The system's Chromium. Without one, Playwright uses its own. */
export const chromium = () => process.env.CHROMIUM || which("chromium", "chromium-browser", "google-chrome");

export function setUpChromium() {
  if (!chromium() && !aptInstall("chromium", "fonts-noto-core"))
    run("npx", "playwright", "install", "chromium");
}
