// npm runs this before it packs the project or installs it from git, and both need the site built.
import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { join, sep } from "node:path";
import { root } from "./shell.js";

const { INIT_CWD = root, npm_command: command = "", npm_config_ignore_scripts: ignored } = process.env;

// npm also runs it after installing the checkout's own packages, which needs nothing built.
const inCheckout = `${realpathSync(INIT_CWD)}${sep}`.startsWith(`${root}${sep}`);

if (!ignored && (!inCheckout || ["pack", "publish"].includes(command))) {
  // The log goes to standard error, because `npm pack` prints its result on standard output.
  const { status } = spawnSync(process.execPath, [join(root, "scripts/site.js")], { stdio: [0, 2, 2] });
  process.exitCode = status ?? 1;
}
