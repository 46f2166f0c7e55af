// Builds the release site in dist/.
import { setUp } from "./setup.js";
import { run } from "./shell.js";

setUp();
run("trunk", "build", "--release");
