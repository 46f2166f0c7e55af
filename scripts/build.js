// `npm run build`: the release site in dist/, and the command in target/release/.
import { setUp } from "./setup.js";
import { run } from "./shell.js";

setUp();
run("trunk", "build", "--release");
run("cargo", "build", "--release", "--locked", "--package", "congkak-cli");
