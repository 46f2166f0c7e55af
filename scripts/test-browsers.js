// `npm run test:browsers`: plays the release build in Firefox and in WebKit.
import "./site.js";
import { aptInstall } from "./setup.js";
import { fail, run, which } from "./shell.js";

const PACKAGES = ["firefox-esr", "webkit2gtk-driver", "xvfb", "xauth"];

const present = which("firefox-esr", "firefox") && which("WebKitWebDriver") && which("xvfb-run");
if (!present && !aptInstall(...PACKAGES))
  fail(`These tests need Linux, and: apt install ${PACKAGES.join(" ")}`);

// WebKit has no headless mode.
const screen = ["--auto-servernum", "--server-args=-screen 0 1280x900x24"];
run("xvfb-run", ...screen, "node", "--test", "--test-reporter=spec", "tests/other-browsers/play.js");
