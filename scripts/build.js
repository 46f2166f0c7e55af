// `npm run build`: the release site in dist/, and the command in target/release/.
import "./site.js";
import { run } from "./shell.js";

run("cargo", "build", "--release", "--locked", "--package", "congkak-cli");
